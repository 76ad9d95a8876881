import { nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Feature, Sheet } from "../sheet.ts";
import { linkedAttribute, skills } from "../skills.ts";
import { ATTRIBUTES, type Attribute, makeTrait, parseTrait, stepTrait } from "../trait.ts";
import { type Ancestry, ancestries } from "./ancestries.ts";

/** Die types above d4: a skill that is not had is −1, d4 is 0, d12 is 4 and d12+1 is 5. */
export type Level = number;
export const UNTRAINED: Level = -1;
const D12: Level = 4;

/** A modifier below d12, such as an Edge's +2, is no die type. */
export function levelOf(die: string | undefined): Level {
  if (!die) return UNTRAINED;
  const { sides, bonus } = parseTrait(die);
  return sides / 2 - 2 + (sides === 12 ? Math.max(0, bonus) : 0);
}

export const dieAt = (level: Level): string => makeTrait(stepTrait({ sides: 4, bonus: 0 }, level));

export const attributeOf = (trait: string): Attribute | undefined => ATTRIBUTES.find((each) => each === nameKey(trait));

const skillKey = (sheet: Sheet, trait: string): string | undefined =>
  Object.keys(sheet.skills).find((each) => nameKey(each) === nameKey(trait));

export function dieOf(sheet: Sheet, trait: string): string | undefined {
  const attribute = attributeOf(trait);
  const skill = attribute ? undefined : skillKey(sheet, trait);
  return attribute ? sheet.attributes[attribute] : skill && sheet.skills[skill];
}

export const levelIn = (sheet: Sheet, trait: string): Level => levelOf(dieOf(sheet, trait));

/** The sheet with a Trait so many die types up or down. A skill below d4 is lost. */
export function stepped(sheet: Sheet, trait: string, steps: number): Sheet {
  const before = dieOf(sheet, trait);
  const level = levelOf(before) + steps;
  const die = before ? makeTrait(stepTrait(parseTrait(before), steps)) : dieAt(level);
  const attribute = attributeOf(trait);
  if (attribute) return { ...sheet, attributes: { ...sheet.attributes, [attribute]: die } };
  const skill = skillKey(sheet, trait) ?? trait;
  const { [skill]: _, ...others } = sheet.skills;
  return { ...sheet, skills: level < 0 ? others : { ...sheet.skills, [skill]: die } };
}

export const ancestryOf = ({ ancestry }: Sheet, rules: Rules): Ancestry | undefined =>
  ancestry ? rules.find(ancestries, ancestry) : undefined;

export const sameName = (one: Pick<Feature, "name">, other: Pick<Feature, "name">): boolean =>
  nameKey(one.name) === nameKey(other.name);

function inborn(sheet: Sheet, trait: string, rules: Rules): Level {
  const traits = Object.entries(ancestryOf(sheet, rules)?.traits ?? {});
  return levelOf(traits.find(([name]) => nameKey(name) === nameKey(trait))?.[1]);
}

/** Where a Trait stands before any point is spent on it. */
export function freeLevel(sheet: Sheet, trait: string, rules: Rules): Level {
  const native = Object.keys(sheet.skills).find((skill) => /^language\b/i.test(skill) && levelIn(sheet, skill) >= 2);
  const usual = trait === native ? 2 : attributeOf(trait) || rules.find(skills, trait)?.core ? 0 : UNTRAINED;
  return Math.max(usual, inborn(sheet, trait, rules));
}

export const highestLevel = (sheet: Sheet, trait: string, rules: Rules): Level =>
  D12 + Math.max(0, inborn(sheet, trait, rules));

export function attributeBehind(sheet: Sheet, skill: string, rules: Rules): string {
  const brute = nameKey(skill) === "athletics" && sheet.edges.some((edge) => sameName(edge, { name: "Brute" }));
  return brute ? "Strength" : linkedAttribute(rules, skill);
}

/** Whether a skill's next step stays within its attribute, and so is the cheaper kind. */
export const isCheap = (sheet: Sheet, skill: string, rules: Rules): boolean =>
  levelIn(sheet, skill) < levelIn(sheet, attributeBehind(sheet, skill, rules));
