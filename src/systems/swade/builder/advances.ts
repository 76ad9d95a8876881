import { nameKey } from "../../../rulebook/condition.ts";
import { type Rules, usualRules } from "../../../rulebook/rules.ts";
import { earn, rankAfter } from "../derived.ts";
import { hindrances } from "../features/feature.ts";
import { matchFeature } from "../features/matching.ts";
import type { Advance, Feature, Sheet } from "../sheet.ts";
import { capital } from "../trait.ts";
import { without } from "./choices.ts";
import { getsFreeAttributes, isMajor, limitFaults, ranksGained, spentAdvances } from "./creation.ts";
import { bonuses, recounted } from "./numbers.ts";
import { featureFaults, powerFaults } from "./requirements.ts";
import { freeAttribute } from "./settings.ts";
import { ancestryOf, attributeBehind, isCheap, sameName, stepped } from "./traits.ts";

const traitsOf = ({ attribute, skills = [] }: Advance): string[] => (attribute ? [attribute] : skills);
const learnt = ({ powers = [] }: Advance): Feature[] => powers.map((name) => ({ name }));

/** What is left of a Hindrance after an Advance. A Major with no Minor form goes with the second Advance spent on it. */
export function lessened(hindrance: Feature, earlier: readonly Advance[], rules: Rules): Feature | undefined {
  if (!isMajor(hindrance, rules)) return undefined;
  const { known } = matchFeature(hindrance, "hindrances", rules);
  if (known?.replaces && rules.find(hindrances, known.replaces))
    return {
      ...hindrance,
      name: hindrance.name.replace(/major/i, "Minor"),
      detail: hindrance.detail?.replace(/major/i, "Minor"),
    };
  return earlier.some((advance) => advance.hindrance && sameName(advance.hindrance, hindrance)) ? undefined : hindrance;
}

/** The sheet with an Advance spent, legal or not. One is earned first if none is waiting. */
export function withAdvance(given: Sheet, advance: Advance, rules: Rules = usualRules): Sheet {
  const { unspent = 0, history = [], ...sheet } = advance.free || given.unspent ? given : earn(given, 1);
  const left = advance.free ? unspent : unspent - 1;
  const { edge, hindrance } = advance;
  const rest = hindrance && lessened(hindrance, history, rules);
  const next: Sheet = {
    ...traitsOf(advance).reduce((each: Sheet, trait) => stepped(each, trait, 1), sheet),
    edges: edge ? [...sheet.edges, edge] : sheet.edges,
    hindrances: hindrance ? [...without(sheet.hindrances, [hindrance]), ...(rest ? [rest] : [])] : sheet.hindrances,
    powers: [...sheet.powers, ...learnt(advance)],
    history: [...history, advance],
    ...(left > 0 && { unspent: left }),
  };
  return recounted(given, next, rules);
}

/** The sheet with its latest Advance unspent again. */
export function withoutAdvance(given: Sheet, rules: Rules = usualRules): Sheet {
  const { history = [], ...sheet } = given;
  const [advance, earlier] = [history.at(-1), history.slice(0, -1)];
  if (!advance) return given;
  const { edge, hindrance } = advance;
  const rest = hindrance && lessened(hindrance, earlier, rules);
  const next: Sheet = {
    ...traitsOf(advance).reduce((each: Sheet, trait) => stepped(each, trait, -1), sheet),
    edges: without(sheet.edges, edge && [edge]),
    hindrances: hindrance ? [...without(sheet.hindrances, rest && [rest]), hindrance] : sheet.hindrances,
    powers: without(sheet.powers, learnt(advance)),
    ...(earlier.length > 0 && { history: earlier }),
    ...(!advance.free && { unspent: (sheet.unspent ?? 0) + 1 }),
  };
  return recounted(given, next, rules);
}

/** Each Advance in a sheet's history with its number, counting those from before the history began. A free one has none. */
export function numbered(sheet: Sheet): { advance: Advance; number: number | undefined }[] {
  const { history = [] } = sheet;
  let number = spentAdvances(sheet) - history.filter(({ free }) => !free).length;
  return history.map((advance) => ({ advance, number: advance.free ? undefined : ++number }));
}

/** The free attribute steps that her Ranks have brought and that she has not yet taken. */
export function freeStepsOwed(sheet: Sheet, rules: Rules): number {
  if (!getsFreeAttributes(sheet, rules)) return 0;
  const taken = sheet.history?.filter(({ free }) => free).length ?? 0;
  const unrecorded = spentAdvances(sheet) - ((sheet.history?.length ?? 0) - taken);
  return ranksGained(spentAdvances(sheet)) - ranksGained(unrecorded) - taken;
}

/** Whether a choice was made at the Rank of the next Advance; at Legendary, within the last `span` Advances. */
function madeLately(sheet: Sheet, span: number, isIt: (advance: Advance) => boolean): boolean {
  const next = spentAdvances(sheet) + 1;
  const rank = rankAfter(next);
  return numbered(sheet).some(
    ({ advance, number }) =>
      number !== undefined &&
      isIt(advance) &&
      rankAfter(number) === rank &&
      (rank !== "legendary" || next - number <= span),
  );
}

function attributeFaults(sheet: Sheet, { free }: Advance, rules: Rules): string[] {
  if (free) return freeStepsOwed(sheet, rules) > 0 ? [] : ["No free attribute step is owed."];
  const next = spentAdvances(sheet) + 1;
  const legendary = rankAfter(next) === "legendary";
  if (
    getsFreeAttributes(sheet, rules) &&
    rules.get(freeAttribute) === "instead" &&
    !(legendary && rankAfter(next - 2) === "legendary")
  )
    return ["The free attribute step is this Rank's one attribute Advance."];
  if (!madeLately(sheet, 1, ({ attribute }) => attribute !== undefined)) return [];
  return [
    legendary
      ? "At Legendary, only every second Advance can raise an attribute."
      : "An attribute can be raised only once a Rank.",
  ];
}

function skillFaults(sheet: Sheet, skills: readonly string[], rules: Rules): string[] {
  if (skills.length < 2) return [];
  if (new Set(skills.map(nameKey)).size < 2) return ["The two skills must be different."];
  return skills.flatMap((skill) =>
    isCheap(sheet, skill, rules)
      ? []
      : `${skill} is not below ${attributeBehind(sheet, skill, rules)}, so it takes a whole Advance.`,
  );
}

function edgeFaults(sheet: Sheet, after: Sheet, edge: Feature, rules: Rules): string[] {
  const rank = rankAfter(spentAdvances(after));
  const { known } = matchFeature(edge, "edges", rules);
  const isSame = (other: Feature | undefined): boolean => other !== undefined && sameName(other, edge);
  const atCreation = rank === "novice" && sheet.edges.some(isSame);
  const tooOften = known?.oncePerRank && (atCreation || madeLately(sheet, 0, (advance) => isSame(advance.edge)));
  const powers = after.powers.slice(sheet.powers.length);
  const granted = bonuses(after, rules)("powers") - bonuses(sheet, rules)("powers");
  return [
    ...featureFaults(after, edge, "edges", rank, rules),
    ...(tooOften ? [`${edge.name} can be taken once a Rank.`] : []),
    ...powers.flatMap((power) => powerFaults(after, power, rank, rules)),
    ...(known && powers.length > granted ? [`${known.name} brings ${granted} powers, not ${powers.length}.`] : []),
  ];
}

/** Why an Advance may not be spent so. */
export function advanceFaults(sheet: Sheet, advance: Advance, rules: Rules = usualRules): string[] {
  const { attribute, skills, hindrance } = advance;
  // A copy, so that the Edge is told apart from an earlier one that is the same object.
  const edge = advance.edge && { ...advance.edge };
  if ([edge, attribute, skills, hindrance].filter(Boolean).length !== 1)
    return ["An Advance buys one of an Edge, an attribute, skills or a lesser Hindrance."];
  const after = withAdvance(sheet, { ...advance, edge }, rules);
  const inborn = hindrance && ancestryOf(sheet, rules)?.hindrances?.some((each) => sameName(each, hindrance));
  return [
    ...traitsOf(advance).flatMap((trait) => limitFaults(after, trait, rules)),
    ...(attribute ? attributeFaults(sheet, advance, rules) : []),
    ...(skills ? skillFaults(sheet, skills, rules) : []),
    ...(edge ? edgeFaults(sheet, after, edge, rules) : []),
    ...(inborn
      ? [`${hindrance.name} comes with the ${capital(sheet.ancestry ?? "")} ancestry, and cannot be bought off.`]
      : []),
  ];
}
