import { Refusal } from "../../chance/refusal.ts";
import { usualRules } from "../../rulebook/rules.ts";
import { armorStats, asItIs, type Quote, shieldStats, weaponStats } from "../../systems/swade/gear/stats.ts";
import type { Feature, Sheet } from "../../systems/swade/sheet.ts";
import { ATTRIBUTES } from "../../systems/swade/trait.ts";
import { fingerprint } from "../draft.ts";
import { literal } from "../text/literals.ts";
import { readText } from "../text/read.ts";
import { titleCase } from "../words.ts";
import { advancePhrase, featureLine } from "./phrases.ts";

/** Each thing on a sheet that holds someone's own words, as text that is equal if the things are. */
function partsOf(sheet: Sheet): string[] {
  const {
    name,
    ancestry,
    shield,
    skills,
    edges,
    hindrances,
    abilities,
    powers,
    weapons,
    armors,
    gear,
    notes,
    history,
    overruled,
  } = sheet;
  const lists = {
    name: [name],
    ancestry: [ancestry],
    shield: [shield],
    skills: Object.keys(skills),
    edges,
    hindrances,
    abilities,
    powers,
    weapons,
    armors,
    gear,
    notes,
    history,
    overruled,
  };
  return Object.entries(lists).flatMap(([field, list = []]) => list.map((part) => keyFor(field, part)));
}

const keyFor = (field: string, part: unknown): string => field + fingerprint(part);

function write(sheet: Sheet, isAwkward: (part: string) => boolean): string {
  const each = <Part>(
    field: keyof Sheet,
    parts: readonly (Part | undefined)[],
    phrase: (part: Part, quote: Quote) => string,
  ): string[] =>
    parts.flatMap((part) =>
      part === undefined ? [] : phrase(part, isAwkward(keyFor(field, part)) ? literal : asItIs),
    );
  const words = (field: keyof Sheet, texts: readonly (string | undefined)[]): string[] =>
    each<string>(field, texts, (text, quote) => quote(text));
  const line = (label: string, parts: readonly string[], between = ", "): string[] =>
    parts.length > 0 ? [`${label}: ${parts.join(between)}`] : [];
  const bullets = (label: string, parts: readonly string[]): string[] =>
    parts.length > 0 ? [`${label}:`, ...parts.map((part) => `• ${part}`)] : [];
  const features = (label: string, field: "edges" | "hindrances" | "powers"): string[] =>
    (sheet[field].some(({ text }) => text !== undefined) ? bullets : line)(
      label,
      each<Feature>(field, sheet[field], featureLine),
    );
  const numbers = {
    Pace: sheet.pace,
    "Running Die": sheet.runningDie,
    Parry: sheet.parry,
    Toughness: sheet.armor || sheet.armors.length > 0 ? `${sheet.toughness} (${sheet.armor})` : sheet.toughness,
    Size: sheet.size || (sheet.abilities.some((ability) => /size/i.test(featureLine(ability))) ? 0 : undefined),
    Bennies: sheet.bennies,
    "Power Points": sheet.powerPoints,
    Advances: sheet.advances,
    Unspent: sheet.unspent,
  };
  return [
    `${words("name", [sheet.name])} (${sheet.wildCard ? "Wild Card" : "Extra"})`,
    ...line("Ancestry", words("ancestry", [sheet.ancestry])),
    ...line("Rank", sheet.rank ? [titleCase(sheet.rank)] : []),
    ...line(
      "Attributes",
      ATTRIBUTES.map(
        (name) => `${titleCase(name)} ${sheet.attributes[name]}${name === "smarts" && sheet.animal ? " (A)" : ""}`,
      ),
    ),
    ...line(
      "Skills",
      each<string>("skills", Object.keys(sheet.skills), (name, quote) => `${quote(name)} ${sheet.skills[name]}`),
    ),
    Object.entries(numbers)
      .flatMap(([label, value]) => (value === undefined ? [] : `${label}: ${value}`))
      .join("; "),
    ...features("Hindrances", "hindrances"),
    ...features("Edges", "edges"),
    ...features("Powers", "powers"),
    ...line(
      "Weapons",
      each("weapons", sheet.weapons, (weapon, quote) => `${quote(weapon.name)} (${weaponStats(weapon, quote)})`),
    ),
    ...line("Armor", [
      ...each("armors", sheet.armors, (armor, quote) => `${quote(armor.name)} (${armorStats(armor, quote)})`),
      ...each("shield", [sheet.shield], (shield, quote) => `${quote(shield.name)} (${shieldStats(shield, quote)})`),
    ]),
    ...line("Gear", words("gear", sheet.gear)),
    ...line("Advances Taken", each("history", sheet.history ?? [], advancePhrase), "; "),
    ...bullets("Special Abilities", each<Feature>("abilities", sheet.abilities, featureLine)),
    ...bullets("Overruled", words("overruled", sheet.overruled ?? [])),
    ...bullets("Notes", words("notes", sheet.notes)),
  ].join("\n");
}

function readBack(text: string): Sheet | undefined {
  try {
    const [only, another] = readText(text, usualRules);
    return another ? undefined : only?.sheet;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A stat block that imports back unchanged. Words that would be misread are written as literals, and only those. */
export function statBlockOf(given: Sheet): string {
  const awkward = new Set<string>();
  let sheet = given;
  for (let tries = 0; tries < 4; tries++) {
    const text = write(sheet, (part) => awkward.has(part));
    const read = readBack(text);
    if (read && fingerprint(read) === fingerprint(sheet)) return `${text}\n`;
    // "AP 0" and its like say nothing, and no literal would bring them back.
    if (tries === 0) sheet = readBack(write(given, () => true)) ?? given;
    const kept = new Set(read && partsOf(read));
    const lost = partsOf(sheet).filter((part) => !kept.has(part));
    // A name that splits the block in two loses everything after it.
    for (const part of read || tries > 0 ? lost : lost.slice(0, 1)) awkward.add(part);
  }
  return `${write(sheet, () => true)}\n`;
}

/** A stat block for reading, with everyone's words as they are. */
export const plainStatBlock = (sheet: Sheet): string => write(sheet, () => false);
