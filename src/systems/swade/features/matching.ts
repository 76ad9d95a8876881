import { nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { perSheet } from "../per-sheet.ts";
import type { Feature, Sheet } from "../sheet.ts";
import { abilities, edges, hindrances, type KnownFeature } from "./feature.ts";
import { byName, type Reading, readName, withChosen } from "./names.ts";
import { usesPowerPoints } from "./words.ts";

const SECTIONS = { edges, hindrances, abilities };
export type FeatureKind = keyof typeof SECTIONS;
const KINDS = Object.keys(SECTIONS) as FeatureKind[];

/** A line of a sheet, and what the rules make of it. */
export interface Match {
  readonly kind: FeatureKind;
  readonly feature: Feature;
  readonly known: KnownFeature | undefined;
  /** What it was taken for, such as a weapon or a skill. */
  readonly chosen: string | undefined;
  readonly times: number;
}

function lookUp(section: Section<KnownFeature>, read: Reading, rules: Rules): KnownFeature | undefined {
  const index = byName(section, rules);
  const find = (name: string): KnownFeature | undefined => index.get(nameKey(name))?.at(-1);
  const name = read.improved ? `Improved ${read.name}` : read.name;
  const lesser = read.improved ? find(read.name) : undefined;
  return (
    read.details.map((detail) => find(`${name} ${detail}`)).find(Boolean) ??
    find(`${name} ${read.severity ?? ""}`) ??
    find(name) ??
    find(`${name} minor`) ??
    // "Brawler (Imp)" is Bruiser.
    (lesser && rules.entries(section).find(({ replaces }) => replaces === lesser.name))
  );
}

/** The builder tries hundreds of sheets that share all their features but one. */
const matched = new WeakMap<Feature, { readonly rules: Rules; readonly match: Match }>();

/** Reads a name as sheets write it: "Block (Imp)", "Minor Vow", "Fear (−2)", "Power Points ×2". Stat blocks mix the lists up, so all three are tried. */
export function matchFeature(feature: Feature, kind: FeatureKind, rules: Rules): Match {
  const last = matched.get(feature);
  if (last?.rules === rules && last.match.kind === kind) return last.match;
  const read = readName(feature);
  const known = [kind, ...KINDS].map((each) => lookUp(SECTIONS[each], read, rules)).find(Boolean);
  const match = { kind, feature, known, chosen: read.details[0], times: known?.repeatable ? read.times : 1 };
  matched.set(feature, { rules, match });
  return match;
}

export const matchFeatures = (sheet: Sheet, rules: Rules): Match[] =>
  KINDS.flatMap((kind) => sheet[kind].map((feature) => matchFeature(feature, kind, rules)));

const isOff = (known: KnownFeature, rules: Rules): boolean =>
  known.needsPowerPoints === true && !rules.peek(usesPowerPoints);

/** A weapon is named loosely ("sword", "Old Betsy, rifle"), and a sheet with one weapon need not name it at all. */
function weaponMeant({ weapons }: Sheet, chosen: string | undefined): string | undefined {
  const key = nameKey(chosen ?? "");
  const named = weapons.map(({ name }) => ({ name, key: nameKey(name) }));
  const near = named.filter((each) => each.key.includes(key) || key.includes(each.key));
  return (named.find((each) => each.key === key) ?? (chosen || near.length === 1 ? near[0] : undefined))?.name;
}

/** What a feature was taken for: its detail, or else the one weapon or skill of the sheet that its text names. */
function chosenOf(sheet: Sheet, { known, chosen, feature }: Match): string | undefined {
  const kind = known?.takenFor;
  if (!kind || kind === "word") return chosen;
  const open = kind === "weapon" ? sheet.weapons.map(({ name }) => name) : Object.keys(sheet.skills);
  const text = nameKey(feature.text ?? "");
  const mentioned = open.filter((name) => text.includes(nameKey(name)));
  const meant = chosen ?? (mentioned.length === 1 ? mentioned[0] : undefined);
  return kind === "weapon" ? weaponMeant(sheet, meant) : meant;
}

/** The features on a sheet that apply: each once unless it is repeatable, less those that a better form replaces. */
export const featuresOf = perSheet((sheet, rules): KnownFeature[] => {
  const found = new Map<string, KnownFeature[]>();
  const replaced: string[] = [];
  for (const match of matchFeatures(sheet, rules)) {
    const { known, times } = match;
    if (!known || isOff(known, rules)) continue;
    const chosen = known.takenFor && known.repeatable ? nameKey(chosenOf(sheet, match) ?? "") : "";
    const key = `${known.name} ${chosen}`;
    if (known.replaces) replaced.push(`${known.replaces} ${chosen}`);
    const taken = { ...known, ...(known.rules && { rules: withChosen(known.rules, chosenOf(sheet, match)) }) };
    const stacks = known.repeatable && !known.takenFor;
    found.set(key, stacks ? [...(found.get(key) ?? []), ...Array<KnownFeature>(times).fill(taken)] : [taken]);
  }
  for (const key of replaced) found.delete(key);
  return [...found.values()].flat();
});

/** Every name by which a rule can ask after a sheet's features: as written, as known, and as the lesser form. */
export const featureNames = perSheet((sheet, rules): string[] =>
  matchFeatures(sheet, rules).flatMap(({ feature, known }) =>
    [feature.name, known?.name ?? [], known?.replaces ?? []].flat(),
  ),
);

export interface Reminder {
  readonly kind: FeatureKind;
  readonly name: string;
  /** Unknown to the rules; known, but played by the table; or switched off by the rules in force. */
  readonly why: "unknown" | "played" | "off";
  readonly about: string | undefined;
}

export const isAutomated = ({ rules, followers, derived, creation }: KnownFeature): boolean =>
  Boolean(rules ?? followers ?? derived ?? creation);

function whyReminder(sheet: Sheet, match: Match, rules: Rules): Reminder["why"] | undefined {
  const { known, feature } = match;
  // Stat blocks list natural weapons among their abilities.
  if (!known) return sheet.weapons.some(({ name }) => nameKey(name) === nameKey(feature.name)) ? undefined : "unknown";
  if (isOff(known, rules)) return "off";
  const unfilled = known.rules && withChosen(known.rules, chosenOf(sheet, match)).length < known.rules.length;
  return isAutomated(known) && !unfilled ? undefined : "played";
}

/** The Edges, Hindrances and abilities on a sheet that do not apply themselves. */
export const notAutomated = perSheet((sheet, rules): Reminder[] => {
  return matchFeatures(sheet, rules).flatMap((match) => {
    const why = whyReminder(sheet, match, rules);
    const { kind, feature, known } = match;
    return why ? [{ kind, name: feature.name, why, about: feature.text ?? known?.about }] : [];
  });
});
