import type { Command } from "commander";
import { Refusal, refuse } from "../chance/refusal.ts";
import { lineText, plural } from "../chance/story.ts";
import type { Campaign } from "../systems/skirmish/campaign.ts";
import { sheetLines, unitFacts } from "../systems/skirmish/listing.ts";
import { isWildCard, statusText, titled } from "../systems/skirmish/muster.ts";
import type { Force } from "../systems/skirmish/state.ts";
import { readText, writeText } from "./files.ts";
import { indented, table } from "./layout.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption } from "./options.ts";
import { colour, safe, warn } from "./output.ts";

export interface RosterOptions extends CommonOptions {
  readonly out?: string;
}

/** Sets up a command that reads a skirmish roster. */
export const takesRoster = (command: Command, about: string): Command =>
  command
    .description(about)
    .argument("<file>", 'The roster, as CSV; "-" is standard input')
    .addOption(rulesOption())
    .addOption(jsonOption());

export const savesRoster = (command: Command): Command =>
  command.option("--out <file>", 'Save the roster as CSV; "-" is standard output');

export async function openRoster(file: string, options: CommonOptions): Promise<Campaign> {
  const [{ Campaign }, text, rules] = await Promise.all([
    import("../systems/skirmish/campaign.ts"),
    readText(file),
    loadRules(options.rules),
  ]);
  try {
    const campaign = Campaign.fromCsv(text, { rules, seed: options.seed });
    for (const line of campaign.lines.slice(1)) warn(lineText(line));
    return campaign;
  } catch (error) {
    if (error instanceof Refusal) refuse(`${file === "-" ? "Standard input" : file}: ${error.message}`);
    throw error;
  }
}

/** Saves the roster if that was asked for, and says whether standard output is still free for the report. */
export async function saveRoster(campaign: Campaign, { out }: RosterOptions): Promise<boolean> {
  if (out) await writeText(out, campaign.toCsv());
  return out !== "-";
}

export const creditsLine = ({ games, credits }: Force): string =>
  `After ${plural(games, "game")}: ${plural(credits.replacements, "replacement credit")} and ${plural(credits.ammo, "ammunition credit")} in hand.`;

export const unsavedLines = ({ out }: RosterOptions): string[] =>
  out ? [] : ["The roster's file is unchanged. Add --out FILE to save this."];

export const rosterLines = (force: Force): string[] => [
  ...force.units.flatMap((unit) => {
    const lone = isWildCard(unit) ? unit.soldiers[0] : undefined;
    return [
      `${colour.bold(safe(lone ? titled(lone) : unit.name))}: ${safe([...(lone ? [statusText(lone)] : []), ...unitFacts(force, unit)].join(", "))}`,
      ...indented(sheetLines(unit.sheet).map((line) => colour.dim(safe(line)))),
      ...indented(lone ? [] : table(unit.soldiers.map((soldier) => [titled(soldier), statusText(soldier)]))),
      "",
    ];
  }),
  creditsLine(force),
];

/** A flag's NAME=VALUE. */
export function pairIn(flag: string, text: string, example: string): [string, string] {
  const place = text.lastIndexOf("=");
  if (place < 1) refuse(`${flag}: "${text}" needs a name and a value, as in "${example}".`);
  return [text.slice(0, place).trim(), text.slice(place + 1).trim()];
}
