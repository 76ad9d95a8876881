import type { TrumpSuit } from "./cards.ts";

export const ABILITIES = [
  "agility",
  "dexterity",
  "endurance",
  "strength",
  "reason",
  "perception",
  "spirit",
  "presence",
] as const;
export type Ability = (typeof ABILITIES)[number];

export const NPC_SCORES = ["coordination", "physique", "intellect", "essence"] as const;
export type NpcScore = (typeof NPC_SCORES)[number];

export const CODES = ["A", "B", "C", "D", "X"] as const;
export type Code = (typeof CODES)[number];

export const SUIT_OF: Readonly<Record<Ability, TrumpSuit>> = {
  agility: "shields",
  dexterity: "arrows",
  endurance: "helms",
  strength: "swords",
  reason: "moons",
  perception: "orbs",
  spirit: "hearts",
  presence: "crowns",
};

/** The score that an NPC has in place of each ability. */
export const NPC_SCORE_FOR: Readonly<Record<Ability, NpcScore>> = {
  agility: "coordination",
  dexterity: "coordination",
  endurance: "physique",
  strength: "physique",
  reason: "intellect",
  perception: "intellect",
  spirit: "essence",
  presence: "essence",
};

export function byAbility<T>(make: (ability: Ability) => T): Record<Ability, T> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, make(ability)])) as Record<Ability, T>;
}
