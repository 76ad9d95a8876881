import type { Code } from "./abilities.ts";
import { GEAR, type Item, type Weight } from "./gear.ts";
import { ROLES, type Role } from "./roles.ts";

export const RUNGS = ["very-easy", "easy", "average", "hard", "very-hard", "legendary", "impossible"] as const;
export type Rung = (typeof RUNGS)[number];

export type Ladder = Readonly<Record<Rung | "unopposed", number>>;

export const SPELL_ROWS = ["invocation", "range", "duration", "people", "place", "time", "other"] as const;

/** The figures that a rule file can change. It is plain JSON, so that a screen can work out odds by itself. */
export interface Figures {
  readonly ladder: Ladder;
  readonly reputations: readonly { readonly name: string; readonly quests: number; readonly cards: number }[];
  readonly heaviest: Readonly<Record<Code, Weight>>;
  readonly heavyArmourHinders: boolean;
  readonly personalWeapons: Weight;
  readonly groupPhysique: number;
  readonly woundTrumps: boolean;
  readonly firstAid: Rung;
  readonly hoursPerCard: number;
  readonly pointsPerHour: number;
  readonly schoolsByCode: Readonly<Record<Code, number>>;
  readonly spellSteps: Readonly<Record<(typeof SPELL_ROWS)[number], readonly string[]>>;
  readonly spellTargets: readonly number[];
  readonly spellDamage: readonly number[];
  readonly spellHealing: readonly number[];
}

export interface Setting extends Figures {
  readonly gear: readonly Item[];
  readonly roles: readonly Role[];
}

export const HOUSE_LADDER: Ladder = {
  "very-easy": 2,
  easy: 4,
  average: 6,
  hard: 8,
  "very-hard": 10,
  legendary: 12,
  impossible: 14,
  unopposed: 5,
};

/** The base game's degrees, from automatic to impossible, under the names of the house rungs. */
export const ORIGINAL_LADDER: Ladder = {
  "very-easy": 0,
  easy: 4,
  average: 8,
  hard: 12,
  "very-hard": 16,
  legendary: 20,
  impossible: 24,
  unopposed: 0,
};

export const USUAL_SETTING: Setting = {
  ladder: HOUSE_LADDER,
  reputations: [
    { name: "Rabble", quests: 0, cards: 2 },
    { name: "Novice", quests: 1, cards: 3 },
    { name: "Adventurer", quests: 4, cards: 4 },
    { name: "Champion", quests: 7, cards: 5 },
    { name: "Master", quests: 11, cards: 6 },
    { name: "Hero", quests: 16, cards: 7 },
    { name: "Legend", quests: 21, cards: 8 },
  ],
  heaviest: { A: "very-heavy", B: "heavy", C: "medium", D: "light", X: "very-light" },
  heavyArmourHinders: true,
  personalWeapons: "very-light",
  groupPhysique: 10,
  woundTrumps: true,
  firstAid: "average",
  hoursPerCard: 24,
  pointsPerHour: 1,
  schoolsByCode: { A: 3, B: 1, C: 0, D: 0, X: 0 },
  spellSteps: {
    invocation: ["30 minutes", "20 minutes", "10 minutes", "1 minute", "Instant"],
    range: ["Personal", "Melee", "Near missile", "Far missile", "Artillery"],
    duration: ["Instant", "1 minute", "15 minutes", "30 minutes", "1 hour"],
    people: ["One", "Two", "Small group", "Large group", "Crowd"],
    place: ["One object", "Small room", "Large room", "Small house", "Large house"],
    time: ["A minute", "An hour", "A day", "A week", "A month"],
    other: ["Irritating", "Troublesome", "Hindering", "Impeding", "Painful"],
  },
  spellTargets: [1, 2, 5, 10, 25],
  spellDamage: [2, 5, 9, 14, 20],
  spellHealing: [1, 2, 3, 4, 5],
  gear: GEAR,
  roles: ROLES,
};
