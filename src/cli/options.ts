import { type Command, Option } from "commander";
import { refuse } from "../chance/refusal.ts";
import { listOf, numberIn } from "../chance/typed.ts";
import { type Rules, usualRules } from "../rulebook/rules.ts";
import { warn } from "./output.ts";

/** What the flags below give to a command's action. */
export interface CommonOptions {
  readonly json?: boolean;
  readonly seed?: number;
  readonly rules?: readonly string[];
  readonly dice?: readonly number[];
  readonly cards?: readonly string[];
  readonly trials?: number;
}

/** Reads a flag's value as a whole number in a range. */
export function wholeNumber(flag: string, least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = numberIn(text);
    if (number !== undefined && Number.isInteger(number) && number >= least && number <= most) return number;
    if (number !== undefined && number > most) refuse(`${flag}: ${text} is past the limit of ${most}.`);
    return refuse(`${flag}: "${text}" is not allowed. Give a whole number, ${least} or more.`);
  };
}

/** Reads a flag's value as a list with commas. Giving the flag again adds to it. */
export const commaList = (text: string, earlier: readonly string[] = []): string[] => [...earlier, ...listOf(text)];

export const jsonOption = (): Option => new Option("--json", "Print one JSON value");

export const seedOption = (): Option =>
  new Option("--seed <number>", "Make the run repeatable").argParser(wholeNumber("--seed", Number.MIN_SAFE_INTEGER));

export const rulesOption = (): Option =>
  new Option("--rules <list>", "Switch on rule modules, by id or file").argParser(commaList);

export const diceOption = (): Option =>
  new Option("--dice <faces>", "Faces rolled by hand, in order, such as 8,3,5").argParser((text) =>
    listOf(text, /[\s,]+/).map(wholeNumber("--dice", 0)),
  );

export const cardsOption = (): Option =>
  new Option("--cards <cards>", "Cards drawn by hand, in order, such as 3-swords,2-moons").argParser(commaList);

export const trialsOption = (about = "Estimate from this many trials, in place of exact odds"): Option =>
  new Option("--trials <number>", about).argParser(wholeNumber("--trials", 1, 1e9));

/** Adds the flags of a command that plays something once. */
export function addPlayOptions(command: Command): Command {
  for (const make of [diceOption, cardsOption, seedOption, rulesOption, jsonOption]) command.addOption(make());
  return command;
}

/** The rules that a list of module ids and file names switches on. Files are found from `folder`. */
export async function loadRules(wanted: readonly string[] = [], folder = "."): Promise<Rules> {
  if (wanted.length === 0) return usualRules;
  return (await import("./rule-files.ts")).rulesFrom(wanted, folder);
}

/** Notation says all that is rolled, so someone who gave it rules is told that they did nothing. */
export async function noteUnusedRules(wanted: readonly string[] | undefined): Promise<void> {
  if ((await loadRules(wanted)).modules.length > 0)
    warn("House rules do not change typed dice. To see their effect, use a procedure such as attack.");
}
