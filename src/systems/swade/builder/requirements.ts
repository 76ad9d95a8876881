import { nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { KnownFeature } from "../features/feature.ts";
import { type Match, matchFeature, matchFeatures } from "../features/matching.ts";
import { byName, readName } from "../features/names.ts";
import { powers } from "../powers/power.ts";
import { type Feature, RANKS, type Rank, type Sheet } from "../sheet.ts";
import { capital } from "../trait.ts";
import { highestLevel, levelIn, levelOf } from "./traits.ts";

const listed = (parts: readonly string[], last: string): string =>
  [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(` ${last} `);
const either = (choices: readonly string[]): string => listed(choices, "or");
export const all = (parts: readonly string[]): string => listed(parts, "and");

const isBelow = (rank: Rank, needed: Rank | undefined): needed is Rank =>
  needed !== undefined && RANKS.indexOf(rank) < RANKS.indexOf(needed);

/** "Arcane Background (Magic)" and its like are all "Arcane Background". */
const stems = (names: readonly string[]): string[] => [
  ...new Set(names.map((name) => (names.length > 1 ? name.replace(/ \(.*/, "") : name))),
];

/** What an Edge needs and a sheet lacks. `held` is the rest of its features. */
function lacking({ requires = {} }: KnownFeature, sheet: Sheet, held: readonly Match[], rank: Rank): string[] {
  const has = (name: string): boolean =>
    held.some(({ known, feature }) => nameKey(known?.name ?? feature.name) === nameKey(name));
  const short = ([trait, die]: [string, string]): boolean => levelIn(sheet, trait) < levelOf(die);
  const anyTrait = Object.entries(requires.anyTrait ?? {});
  const { anyFeature = [] } = requires;
  return [
    ...(isBelow(rank, requires.rank) ? [`${capital(requires.rank)} Rank`] : []),
    ...(requires.wildCard && !sheet.wildCard ? ["a Wild Card"] : []),
    ...Object.entries(requires.traits ?? {})
      .filter(short)
      .map((pair) => pair.join(" ")),
    ...(anyTrait.length > 0 && anyTrait.every(short) ? [either(anyTrait.map((pair) => pair.join(" ")))] : []),
    ...(requires.edges ?? []).filter((edge) => !has(edge)),
    ...(anyFeature.length > 0 && !anyFeature.some(has) ? [either(stems(anyFeature))] : []),
  ];
}

/** Why a sheet may not have an Edge or Hindrance that is on it. The rules have nothing against one that they do not know. */
export function featureFaults(
  sheet: Sheet,
  feature: Feature,
  kind: "edges" | "hindrances",
  rank: Rank,
  rules: Rules,
): string[] {
  const { known, chosen } = matchFeature(feature, kind, rules);
  if (!known) return [];
  const held = matchFeatures(sheet, rules).filter((match) => match.feature !== feature);
  const needs = lacking(known, sheet, held, rank);
  if (
    known.requires?.rank === "legendary" &&
    known.takenFor === "trait" &&
    chosen &&
    levelIn(sheet, chosen) < highestLevel(sheet, chosen, rules)
  )
    needs.push(`${chosen} at its limit`);
  const barred = held.filter((match) => known.requires?.without?.includes(match.known?.name ?? ""));
  const twins = held.filter((match) =>
    kind === "edges" ? match.known === known : nameKey(match.feature.name) === nameKey(feature.name),
  );
  const again =
    kind === "hindrances"
      ? twins.some((twin) => twin.known !== known || twin.feature.detail === feature.detail)
      : twins.some(
          (twin) => !known.repeatable || (known.takenFor && nameKey(twin.chosen ?? "") === nameKey(chosen ?? "")),
        );
  return [
    ...(needs.length > 0 ? [`${known.name} needs ${all(needs)}.`] : []),
    ...barred.map((match) => `${known.name} cannot be had with ${match.feature.name}.`),
    ...(again ? [`${known.name.replace(/ \(M(?:in|aj)or\)/, "")} can be taken only once.`] : []),
  ];
}

export function powerFaults(sheet: Sheet, power: Feature, rank: Rank, rules: Rules): string[] {
  const needed = byName(powers, rules)
    .get(nameKey(readName(power).name))
    ?.at(-1)?.rank;
  const again = sheet.powers.some(
    (other) => other !== power && other.name === power.name && other.detail === power.detail,
  );
  return [
    ...(isBelow(rank, needed) ? [`${power.name} needs ${capital(needed)} Rank.`] : []),
    ...(again ? [`${power.name} is known already.`] : []),
  ];
}
