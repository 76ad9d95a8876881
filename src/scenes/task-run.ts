import { onBudget } from "../chance/budget.ts";
import type { Use } from "../chance/chance.ts";
import { usualChoices } from "../chance/choices.ts";
import { takeSteps, walk } from "../chance/explore.ts";
import {
  advance,
  type Effort,
  type Goal,
  gathered,
  isSettled,
  isWon,
  NO_EFFORT,
  type Progress,
  progressTerms,
} from "./token-task.ts";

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

/** The turns of a task that are still to come, in a system's own rules. */
export interface TaskPlan {
  readonly goal: Goal;
  readonly turns: number;
  /** Every token counts, so the best play is the one that gathers most. */
  readonly scored: boolean;
  readonly passing: Passing;
  readonly start: TaskRun;
  deal(use: Use, run: TaskRun): Omen;
  attempt(use: Use, run: TaskRun, omen: Omen): { readonly effort: Effort; readonly stock: readonly number[] };
}

/** What each choice is worth: the chance of winning or, in a scored task, the tokens to expect. */
export interface Prospects {
  readonly roll: number;
  readonly pass: number;
}

const isOver = (plan: TaskPlan, run: TaskRun): boolean => run.turn >= plan.turns || isSettled(plan.goal, run);

function afterTurn({ goal }: TaskPlan, run: TaskRun, effort: Effort, stock: readonly number[]): TaskRun {
  const { stage, tokens, ruined } = advance(goal, run, effort);
  return { stage, tokens, ruined, turn: run.turn + 1, stock };
}

function afterAttempt(use: Use, plan: TaskPlan, run: TaskRun, omen: Omen): TaskRun {
  const { effort, stock } = plan.attempt(use, run, omen);
  return afterTurn(plan, run, effort, stock);
}

/** Works back from a task's last turn to what each earlier moment is worth. */
export class TaskOutlook {
  readonly #plan: TaskPlan;
  readonly #worth = new Map<string, number>();

  constructor(plan: TaskPlan) {
    this.#plan = plan;
  }

  worth(run: TaskRun = this.#plan.start): number {
    const plan = this.#plan;
    if (isOver(plan, run)) return plan.scored ? gathered(plan.goal, run) : Number(isWon(plan.goal, run));
    const key = `${run.turn} ${run.stage} ${run.tokens} ${run.stock}`;
    let worth = this.#worth.get(key);
    if (worth === undefined) {
      worth = expected((use) => {
        const omen = plan.deal(use, run);
        return this.passes(run, omen) ? this.#passing(run, omen) : this.worth(afterAttempt(use, plan, run, omen));
      });
      this.#worth.set(key, worth);
    }
    return worth;
  }

  prospects(run: TaskRun, omen: Omen): Prospects {
    return onBudget(() => ({
      roll: expected((use) => this.worth(afterAttempt(use, this.#plan, run, omen))),
      pass: this.#passing(run, omen),
    }));
  }

  passes(run: TaskRun, omen: Omen): boolean {
    const { passing } = this.#plan;
    if (!omen.complicated || passing !== "best") return omen.complicated && passing === "always";
    const key = `pass ${run.turn} ${run.stage} ${run.tokens} ${omen.stock}`;
    let gain = this.#worth.get(key);
    if (gain === undefined) {
      const { roll, pass } = this.prospects(run, omen);
      gain = pass - roll;
      this.#worth.set(key, gain);
    }
    return gain > 1e-12;
  }

  #passing(run: TaskRun, omen: Omen): number {
    return this.worth(afterTurn(this.#plan, run, NO_EFFORT, omen.stock));
  }
}

function expected(rule: (use: Use) => number): number {
  let total = 0;
  walk(rule, usualChoices, (value, chance) => {
    total += value * chance;
  });
  return total;
}

/** Plays a task to its end. */
export function runTask(use: Use, plan: TaskPlan): TaskRun {
  const outlook = new TaskOutlook(plan);
  return takeSteps(use, {
    start: plan.start,
    done: (run) => isOver(plan, run),
    step(use, run) {
      const omen = plan.deal(use, run);
      if (outlook.passes(run, omen)) {
        use.story?.tell("The turn is passed, rather than risk the Complication");
        return afterTurn(plan, run, NO_EFFORT, omen.stock);
      }
      const after = afterAttempt(use, plan, run, omen);
      use.story?.tell(progressTerms(plan.goal, run, after));
      return after;
    },
  });
}
