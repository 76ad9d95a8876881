import type { Command } from "commander";
import { refuse } from "../../chance/refusal.ts";
import { addedModules } from "../../lab/compare.ts";
import { compareEncounter } from "../../lab/fight/compare.ts";
import { comparisonTable } from "../../lab/fight/report-text.ts";
import { commaList } from "../options.ts";
import { colour, report } from "../output.ts";
import { addFightOptions, type FightOptions, openEncounter } from "./encounter-file.ts";
import { headed, rulesLines } from "./report-lines.ts";
import { running } from "./running.ts";

/** `compare` when it is given an encounter. */
export function defineForEncounter(command: Command): void {
  addFightOptions(command)
    .requiredOption("--vs <rules>", "The rule modules that the variant adds, by id or file", commaList)
    .action(async (path: string, options: FightOptions & { readonly vs: string[] }) => {
      const file = await openEncounter(path, options);
      const versus = await file.rulesWith(options.vs);
      if (addedModules(file.rules, versus).length === 0)
        refuse("Those rules are already on, so there is nothing to compare.");
      const result = await running(file, options, (how) => compareEncounter(file.encounter, versus, how));
      report(options, result, () => [
        colour.dim(`${result.base.trials} and ${result.variant.trials} trials, seed ${result.base.seed}`),
        headed(comparisonTable(result)),
        rulesLines("How often each rule came into play", result.inPlay),
      ]);
    });
}
