import { sum, times } from "../../../chance/lists.ts";
import { plural } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { ADVANCES_A_RANK, advancesOf, rankAfter } from "../derived.ts";
import { featuresOf, matchFeature } from "../features/matching.ts";
import { readName } from "../features/names.ts";
import { totalOf } from "../gear/gear.ts";
import type { Feature, Sheet } from "../sheet.ts";
import { ATTRIBUTES, capital } from "../trait.ts";
import { without } from "./choices.ts";
import { bonuses } from "./numbers.ts";
import { all, featureFaults, powerFaults } from "./requirements.ts";
import {
  anyRankAtCreation,
  attributePoints,
  freeAttribute,
  hindrancePoints,
  skillPoints,
  startingFunds,
} from "./settings.ts";
import { ancestryOf, attributeBehind, dieAt, freeLevel, highestLevel, levelIn } from "./traits.ts";

/** What a new hero has left to spend. What is below zero is paid for in Hindrance points. */
export interface Points {
  readonly attributes: number;
  readonly skills: number;
  readonly edges: number;
  readonly funds: number;
  readonly powers: number;
  /** Below zero, she has overspent. */
  readonly hindrances: number;
}

export const spentAdvances = (sheet: Sheet): number => Math.max(0, advancesOf(sheet) - (sheet.unspent ?? 0));

export const getsFreeAttributes = ({ wildCard }: Sheet, rules: Rules): boolean =>
  wildCard && rules.get(freeAttribute) !== "none";

/** Seasoned is 1, and Legendary 4. */
export const ranksGained = (advances: number): number => Math.min(4, Math.floor(advances / ADVANCES_A_RANK));

export function isMajor(hindrance: Feature, rules: Rules): boolean {
  const { known } = matchFeature(hindrance, "hindrances", rules);
  return (known?.severity ?? readName(hindrance).severity?.toLowerCase()) === "major";
}

function skillCost(sheet: Sheet, skill: string, rules: Rules): number {
  const [from, within] = [freeLevel(sheet, skill, rules), levelIn(sheet, attributeBehind(sheet, skill, rules))];
  return sum(times(levelIn(sheet, skill) - from, (step) => (from + step + 1 > within ? 2 : 1)));
}

/** Her ancestry's Edges and Hindrances neither cost nor earn. */
const chosen = (sheet: Sheet, list: "edges" | "hindrances", rules: Rules): Feature[] =>
  without(sheet[list], ancestryOf(sheet, rules)?.[list]);

/** The points of a sheet with no history. Each Advance that it has already spent is worth two Hindrance points. */
export function pointsLeft(sheet: Sheet, rules: Rules): Points {
  const gifts = featuresOf(sheet, rules).flatMap(({ creation }) => creation ?? []);
  const advances = spentAdvances(sheet);
  const free = getsFreeAttributes(sheet, rules) ? 1 + ranksGained(advances) : 0;
  const attributes =
    sum([rules.get(attributePoints), free, ...gifts.map((gift) => gift.attributePoints ?? 0)]) -
    sum(ATTRIBUTES.map((name) => Math.max(0, levelIn(sheet, name) - freeLevel(sheet, name, rules))));

  const spentOn = (attribute?: string): number =>
    sum(
      Object.keys(sheet.skills).map((skill) =>
        !attribute || attributeBehind(sheet, skill, rules) === attribute ? skillCost(sheet, skill, rules) : 0,
      ),
    );
  const moreSkills = gifts.map(({ skillPoints = 0, skillsOf }) =>
    skillsOf ? Math.min(skillPoints, spentOn(capital(skillsOf))) : skillPoints,
  );
  const skills = rules.get(skillPoints) + sum(moreSkills) - spentOn();

  const freeEdges = sum([
    ancestryOf(sheet, rules)?.freeEdges ?? (sheet.ancestry ? 0 : 1),
    ...gifts.map((gift) => gift.edges ?? 0),
  ]);
  const edges = freeEdges - sum(chosen(sheet, "edges", rules).map((edge) => matchFeature(edge, "edges", rules).times));
  const purse = gifts.reduce((money, { fundsTimes = 1 }) => money * fundsTimes, rules.get(startingFunds));
  const funds = purse - totalOf(sheet, "cost", rules);

  const earned = Math.min(
    rules.get(hindrancePoints),
    sum(chosen(sheet, "hindrances", rules).map((each) => (isMajor(each, rules) ? 2 : 1))),
  );
  const over = (left: number): number => Math.max(0, -left);
  // Once she has been out in the world, what she owns is no longer what she bought.
  const forFunds = advancesOf(sheet) > 0 ? 0 : Math.ceil(over(funds) / (2 * rules.get(startingFunds)));
  return {
    attributes,
    skills,
    edges,
    funds: funds + forFunds * 2 * rules.get(startingFunds),
    powers: bonuses(sheet, rules)("powers") - sheet.powers.length,
    hindrances: earned + 2 * advances - 2 * over(attributes) - 2 * over(edges) - over(skills) - forFunds,
  };
}

function overspending(sheet: Sheet, points: Points, rules: Rules): string[] {
  if (points.hindrances >= 0) return [];
  const costly =
    advancesOf(sheet) === 0 &&
    pointsLeft({ ...sheet, weapons: [], armors: [], shield: undefined, gear: [] }, rules).hindrances >
      points.hindrances;
  const extras = [
    ...(points.attributes < 0 ? [plural(-points.attributes, "more attribute step")] : []),
    ...(points.skills < 0 ? [plural(-points.skills, "more skill point")] : []),
    ...(points.edges < 0 ? [plural(-points.edges, "more Edge")] : []),
    ...(costly ? ["more gear than the starting funds buy"] : []),
  ];
  return [`Short by ${plural(-points.hindrances, "Hindrance point")}, to pay for ${all(extras)}.`];
}

export function limitFaults(sheet: Sheet, trait: string, rules: Rules): string[] {
  const highest = highestLevel(sheet, trait, rules);
  return levelIn(sheet, trait) > highest ? [`${capital(trait)} cannot go past ${dieAt(highest)}.`] : [];
}

/** Why a sheet with no history is not a legal hero. */
export function creationFaults(sheet: Sheet, rules: Rules): string[] {
  const points = pointsLeft(sheet, rules);
  const rank = rankAfter(spentAdvances(sheet));
  const edges = chosen(sheet, "edges", rules);
  const known = edges.map((edge) => matchFeature(edge, "edges", rules));
  const tooOften = known.filter(
    ({ known: edge }) =>
      edge?.oncePerRank &&
      sum(known.map((each) => (each.known === edge ? each.times : 0))) > 1 + ranksGained(spentAdvances(sheet)),
  );
  // An Arcane Background from another book gives powers that cannot be counted.
  const countable = !known.some(({ known: edge, feature }) => !edge && /^arcane background/i.test(feature.name));
  const faults = [
    ...overspending(sheet, points, rules),
    ...[...ATTRIBUTES, ...Object.keys(sheet.skills)].flatMap((trait) => limitFaults(sheet, trait, rules)),
    ...edges.flatMap((edge) =>
      featureFaults(sheet, edge, "edges", rules.get(anyRankAtCreation) ? "legendary" : rank, rules),
    ),
    ...tooOften.map(({ feature }) => `${feature.name} can be taken once a Rank.`),
    ...chosen(sheet, "hindrances", rules).flatMap((each) => featureFaults(sheet, each, "hindrances", rank, rules)),
    ...sheet.powers.flatMap((power) => powerFaults(sheet, power, rank, rules)),
    ...(points.powers < 0 && countable
      ? [`${plural(-points.powers, "power")} too many: powers come from an Arcane Background and New Powers.`]
      : []),
  ];
  return [...new Set(faults)];
}
