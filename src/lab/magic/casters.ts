import { times } from "../../chance/lists.ts";
import type { Module } from "../../rulebook/module.ts";
import { type Rules, switchOn } from "../../rulebook/rules.ts";
import { MOST_INITIATIONS } from "../../systems/drain/limits.ts";
import { drainModule } from "../../systems/drain/module.ts";
import { arcanaOf } from "../../systems/swade/powers/known.ts";
import { noPowerPoints } from "../../systems/swade/powers/no-power-points.ts";
import { RANKS, type Rank, type Sheet } from "../../systems/swade/sheet.ts";

/** The ways of paying for powers that the study sets side by side. */
export const WAYS = ["Power Points", "No Power Points", "Drain"] as const;
export type Way = (typeof WAYS)[number];

const MODULES: Readonly<Record<Way, readonly Module[]>> = {
  "Power Points": [],
  "No Power Points": [noPowerPoints],
  Drain: [drainModule],
};

/**
 * One way of paying, with the user's own rules. A module that extends one of the ways applies to that way alone, so a
 * rule file that tunes Drain leaves the other two as they are.
 */
export function rulesFor(way: Way, own: readonly Module[]): Rules {
  const ways = Object.values(MODULES).flat();
  const foreign = new Set(ways.filter((module) => !MODULES[way].includes(module)).map(({ id }) => id));
  for (const { id, extends: parents = [] } of own) if (parents.some((parent) => foreign.has(parent))) foreign.add(id);
  const kept = own.filter(({ id }) => !foreign.has(id) && !ways.some((module) => module.id === id));
  return switchOn([...MODULES[way], ...kept], []);
}

const DICE: Readonly<Record<Rank, string>> = {
  novice: "d8",
  seasoned: "d10",
  veteran: "d12",
  heroic: "d12",
  legendary: "d12",
};

export const arcaneDieAt = (rank: Rank): string => DICE[rank];

export const pointsAt = (rank: Rank): number => 10 + 5 * RANKS.indexOf(rank);

/** A caster as the Drain draft's typical one grows: a better die, and an Edge each Rank for more points or for Initiate. */
export function casterAt(sheet: Sheet, rank: Rank, rules: Rules): Sheet {
  const [skill = "Spellcasting"] = arcanaOf({ sheet, rules }).skills;
  const initiations = rules.has(drainModule.id) ? Math.min(MOST_INITIATIONS, RANKS.indexOf(rank)) : 0;
  return {
    ...sheet,
    rank,
    skills: { ...sheet.skills, [skill]: arcaneDieAt(rank) },
    powerPoints: pointsAt(rank),
    edges: [...sheet.edges, ...times(initiations, () => ({ name: "Initiate" }))],
  };
}
