import { dirname, isAbsolute, join } from "node:path";
import { type Command, Option } from "commander";
import type { Encounter } from "../../lab/fight/encounter.ts";
import { readEncounter } from "../../lab/fight/read-encounter.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { readText } from "../files.ts";
import {
  type CommonOptions,
  jsonOption,
  loadRules,
  rulesOption,
  seedOption,
  trialsOption,
  wholeNumber,
} from "../options.ts";

export interface FightOptions extends CommonOptions {
  readonly workers?: number;
  readonly tactics?: Encounter["tactics"];
}

export function addFightOptions(command: Command): Command {
  return command
    .argument("<file>", "An encounter, in YAML or JSON")
    .addOption(
      trialsOption("How many fights; enough for ±1 point under plain tactics and ±2.5 under smart, when not given"),
    )
    .option(
      "--workers <number>",
      "How many threads; one for each core, when the run is long enough to gain",
      wholeNumber("--workers", 1, 256),
    )
    .addOption(new Option("--tactics <tactics>", "In place of the file's").choices(["smart", "plain"]))
    .addOption(seedOption())
    .addOption(rulesOption())
    .addOption(jsonOption());
}

export interface EncounterFile {
  readonly encounter: Encounter;
  /** The file's rules and those of `--rules`. */
  readonly rules: Rules;
  /** The same, with some more. */
  rulesWith(more: readonly string[]): Promise<Rules>;
}

/** Reads an encounter. The files that it names are found beside it. */
export async function openEncounter(path: string, options: FightOptions = {}): Promise<EncounterFile> {
  const beside = (file: string): string => (isAbsolute(file) ? file : join(dirname(path), file));
  let wanted: string[] = [];
  let rules = usualRules;
  const encounter = await readEncounter(await readText(path), {
    name: path,
    open: (file) => readText(beside(file)),
    async rulesFor(own) {
      wanted = [...own.map((each) => (/[./\\]/.test(each) ? beside(each) : each)), ...(options.rules ?? [])];
      rules = await loadRules(wanted);
      return rules;
    },
  });
  return {
    encounter: { ...encounter, tactics: options.tactics ?? encounter.tactics },
    rules,
    rulesWith: (more) => loadRules([...wanted, ...more]),
  };
}
