import type { Ability, Code } from "./abilities.ts";
import { type Item, type ItemKind, isHeavier, type Weight } from "./gear.ts";
import type { Setting } from "./setting.ts";

/** The ability whose code says how heavy an item of each kind may be. */
export const GOVERNED_BY: Readonly<Record<ItemKind, Ability>> = {
  melee: "strength",
  missile: "dexterity",
  thrown: "dexterity",
  armour: "endurance",
  shield: "agility",
};

export type Codes = Readonly<Record<Ability, Code>>;

/** Using such an item makes an action one rung harder. */
export const isTooHeavy = (setting: Setting, codes: Codes, { kind, weight }: Item): boolean =>
  isHeavier(weight, setting.heaviest[codes[GOVERNED_BY[kind]]]);

export type Expertise = "off-hand" | "throwing" | "finesse" | "dodging";

interface Option {
  readonly ability: Ability;
  readonly upTo: Readonly<Partial<Record<Code, Weight>>>;
}

/** House rule 3: what codes A and B can do with lighter gear. */
export const EXPERTISE: Readonly<Record<Expertise, Option>> = {
  "off-hand": { ability: "agility", upTo: { A: "light", B: "very-light" } },
  throwing: { ability: "dexterity", upTo: { A: "medium", B: "very-light" } },
  finesse: { ability: "strength", upTo: { A: "light", B: "very-light" } },
  dodging: { ability: "endurance", upTo: { A: "light", B: "very-light" } },
};

export function hasExpertise(codes: Codes, expertise: Expertise, weight: Weight): boolean {
  const { ability, upTo } = EXPERTISE[expertise];
  const heaviest = upTo[codes[ability]];
  return heaviest !== undefined && !isHeavier(weight, heaviest);
}

/** The hero's ability, and the one of the foe's that opposes it. */
export type Contest = readonly [own: Ability, against: Ability];

const BY_STRENGTH: Contest = ["strength", "endurance"];
const BY_DEXTERITY: Contest = ["dexterity", "agility"];
const BY_AGILITY: Contest = ["agility", "dexterity"];
export const BY_ENDURANCE: Contest = ["endurance", "strength"];

/** The ways that a hero may attack with a weapon, the usual one first. */
export function waysToAttack(codes: Codes, { kind, weight }: Item): Contest[] {
  if (kind === "melee") return hasExpertise(codes, "finesse", weight) ? [BY_STRENGTH, BY_DEXTERITY] : [BY_STRENGTH];
  return kind === "thrown" && hasExpertise(codes, "throwing", weight) ? [BY_DEXTERITY, BY_STRENGTH] : [BY_DEXTERITY];
}

/** The ways that a hero may avoid an attack, the usual one first. */
export function waysToAvoid(codes: Codes, armour: Item | null, missile: boolean): Contest[] {
  if (missile) return [BY_AGILITY];
  return hasExpertise(codes, "dodging", armour?.weight ?? "very-light") ? [BY_ENDURANCE, BY_AGILITY] : [BY_ENDURANCE];
}
