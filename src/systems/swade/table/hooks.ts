import type { Sitting } from "../../../rulebook/game.ts";
import type { Hook } from "../../../rulebook/vocabulary.ts";
import type { SwadeState } from "./state.ts";

type AtTable<More extends unknown[] = []> = Hook<(table: Sitting, state: SwadeState, ...more: More) => void>;

export const fightStarts: AtTable = { name: "fight starts" };
/** After the cards are dealt, and before the first turn. */
export const roundStarts: AtTable = { name: "round starts" };
/** While `state.fight` is still there. */
export const fightEnds: AtTable = { name: "fight ends" };
/** After the clock has moved on by so many seconds, between fights. */
export const timePasses: AtTable<[seconds: number]> = { name: "time passes" };
/** After every change to the figures. */
export const settles: AtTable = { name: "settles" };
export const nightStarts: AtTable = { name: "night starts" };
export const nightEnds: AtTable = { name: "night ends" };

export function runHooks<More extends unknown[]>(
  hook: AtTable<More>,
  table: Sitting,
  state: SwadeState,
  ...more: More
): void {
  for (const code of table.rules.hooks(hook)) code(table, state, ...more);
}
