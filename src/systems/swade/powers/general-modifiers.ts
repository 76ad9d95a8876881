import { capital } from "../trait.ts";
import type { PowerModifier } from "./power.ts";

export const GENERAL_MODIFIERS: readonly PowerModifier[] = [
  {
    name: "Armor Piercing",
    about: "AP 2 for each point.",
    cost: [1, 2, 3],
    levels: ["AP 2", "AP 4", "AP 6"],
    suits: "damage",
    ap: 2,
  },
  { name: "Heavy Weapon", about: "It can harm Heavy Armor.", cost: 2, suits: "damage", tag: "heavy" },
  {
    name: "Lingering Damage",
    about: "The damage comes again on the target's next turn, a die type smaller.",
    cost: 2,
    suits: "damage",
    lingers: true,
  },
  {
    name: "Fatigue",
    about: "An affected target takes a level of Fatigue, short of falling.",
    cost: 2,
    suits: "foes",
    do: [{ tire: 1 }],
  },
  {
    name: "Range",
    about: "Twice or three times the range.",
    cost: [1, 2],
    levels: ["×2", "×3"],
    suits: "range",
    rangeTimes: 1,
  },
  { name: "Selective", about: "The caster picks who in the area is affected.", cost: 1, suits: "area" },
  {
    name: "Glow",
    about: "The target shines: −2 to its Stealth, and attackers ignore a point of darkness.",
    cost: 1,
    suits: "figures",
    rules: [
      { when: { trait: "Stealth" }, add: { roll: -2 } },
      { when: { tag: ["dim", "dark", "pitch"] }, add: { attacksAgainst: 1 } },
    ],
  },
  {
    name: "Shroud",
    about: "The target is dimmed: attacks on it are at −1, and its Stealth has +1.",
    cost: 1,
    suits: "figures",
    rules: [{ add: { attacksAgainst: -1 } }, { when: { trait: "Stealth" }, add: { roll: 1 } }],
  },
  { name: "Hinder", about: "The target's Pace is 2 less.", cost: 1, suits: "foes", rules: [{ add: { pace: -2 } }] },
  { name: "Hurry", about: "The target's Pace is 2 more.", cost: 1, suits: "figures", rules: [{ add: { pace: 2 } }] },
  { name: "Change Trapping", about: "The power takes another trapping.", cost: 1, trapping: true },
  { name: "Hasty", about: "It is cast as a free action, once a turn.", cost: 2, hasty: true },
];

export const MORE_DAMAGE: PowerModifier = { name: "Damage", about: "One more die of damage.", cost: 2, damageDice: 1 };

export const STRONG: PowerModifier = { name: "Strong", about: "Rolls against it are at −2.", cost: 1, resistAt: -2 };

export const template = (area: "small" | "medium" | "large", cost: number): PowerModifier => ({
  name: `${capital(area)} Blast`,
  about: `It covers a ${area} template.`,
  cost,
  area,
  uncounted: cost === 0,
});

export const AREAS: readonly PowerModifier[] = [template("medium", 2), template("large", 3)];

/** A modifier whose effect the table plays. */
export const option = (name: string, cost: number, about: string): PowerModifier => ({ name, about, cost });

/** The part of a base cost that goes by Size or the like. */
export const scale = (name: string, about: string, costs: Readonly<Record<string, number>>): PowerModifier => ({
  name,
  about,
  cost: Object.values(costs),
  levels: Object.keys(costs),
  uncounted: true,
});
