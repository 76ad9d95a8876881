import type { Use } from "../chance/chance.ts";
import type { Effort, Goal, Progress } from "./token-task.ts";

/** When a character passes rather than roll under a Complication. */
export const PASSING = ["never", "always", "best"] as const;
export type Passing = (typeof PASSING)[number];

/** A task between two turns. */
export interface TaskRun extends Progress {
  readonly turn: number;
  /** What a system counts down as it goes: Inspiration tokens, or the kinds of card left in a deck. */
  readonly stock: readonly number[];
}

/** What fate has in store for one turn. */
export interface Omen {
  readonly complicated: boolean;
  /** A Joker, in a system that has them. */
  readonly lucky?: boolean;
  readonly stock: readonly number[];
}

export interface Attempt {
  readonly effort: Effort;
  readonly stock: readonly number[];
}

/**
 * The turns of a task that are still to come, in a system's own rules. A turn may not depend on the tokens held, but
 * for counting no further than those that are needed: its odds are solved once for them all.
 */
export interface TaskPlan {
  readonly goal: Goal;
  readonly turns: number;
  /** Every token counts, so the best play is the one that gathers most. */
  readonly scored: boolean;
  readonly passing: Passing;
  readonly start: TaskRun;
  deal(use: Use, run: TaskRun): Omen;
  attempt(use: Use, run: TaskRun, omen: Omen): Attempt;
}
