import type { Command } from "commander";
import { lineText } from "../../../chance/story.ts";
import { encounterSchema } from "../../../systems/saga/lab/encounter.ts";
import { findingsOf, waysOf } from "../../../systems/saga/lab/findings.ts";
import { simulate, tellFight, USUAL_TRIALS } from "../../../systems/saga/lab/simulate.ts";
import { readText } from "../../files.ts";
import { table } from "../../layout.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption, seedOption, trialsOption } from "../../options.ts";
import { paintedLine } from "../../outcome.ts";
import { report } from "../../output.ts";

export function define(command: Command): void {
  command
    .description("Fight heroes against NPCs many times, alone and in groups")
    .argument("<file>", "The heroes and their foes, in YAML or JSON")
    .option("--log", "Tell the first fight card by card, in groups if they can be formed")
    .addOption(trialsOption(`How many fights, each way (default: ${USUAL_TRIALS})`));
  for (const make of [seedOption, rulesOption, jsonOption]) command.addOption(make());
  command.action(async (file: string, options: CommonOptions & { log?: boolean }) => {
    const { readDataFile } = await import("../../../rulebook/document.ts");
    const encounter = readDataFile(await readText(file), file).check(encounterSchema);
    const rules = await loadRules(options.rules);
    const result = simulate(encounter, { ...options, rules });
    const { trials, seed, grouped } = result;
    const told = options.log ? tellFight(encounter, seed, grouped !== undefined, rules) : undefined;
    report(options, { ...result, log: told?.map(lineText) }, () => [
      told ? [...told.map(paintedLine), ""] : [],
      table(findingsOf(result), ["", ...waysOf(result).map(({ name }) => name)]),
      `${trials} fights${grouped ? " each way" : ""}, with seed ${seed}.`,
    ]);
  });
}
