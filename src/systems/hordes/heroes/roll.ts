import type { Use } from "../../../chance/chance.ts";
import { at } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { advancesOf, rankAfter } from "../../swade/derived.ts";
import type { Figure } from "../../swade/figure.ts";
import { type Check, rollFor } from "../../swade/roll.ts";
import { RANKS } from "../../swade/sheet.ts";
import { rankBonus } from "../settings.ts";

/** A hero, with the skill that they roll and what the battle adds to it. */
export interface Actor {
  readonly self: Figure;
  readonly skill: string;
  readonly modifiers?: readonly Modifier[];
}

/** A table's rows for a bust, a failure, a success, and each raise that counts. */
export type Rows<T> = readonly [T, T, T, ...T[]];

export function checkOf({ self, skill, modifiers = [] }: Actor): Check {
  const ranks = RANKS.indexOf(self.sheet.rank ?? rankAfter(advancesOf(self.sheet)));
  const rank = { label: "Rank", value: ranks && ranks * self.rules.get(rankBonus) };
  return { trait: skill, modifiers: [...modifiers, rank], context: { tags: ["hordes"] } };
}

/** Rolls the hero's skill and reads the result from a table. A bust is a Critical Failure. */
export function rollOnTable<T>(use: Use, actor: Actor, purpose: string, rows: Rows<T>): T {
  const { successes, criticalFailure } = rollFor(use, actor.self, {
    ...checkOf(actor),
    what: `${actor.skill} ${purpose}`,
    target: { upTo: rows.length - 2 },
  });
  return at(rows, criticalFailure ? 0 : 1 + successes);
}

export const withMore = <T extends Actor>(actor: T, ...more: Modifier[]): T => ({
  ...actor,
  modifiers: [...(actor.modifiers ?? []), ...more],
});
