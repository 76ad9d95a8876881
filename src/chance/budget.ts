import { Refusal } from "./refusal.ts";

/** One unit is about one multiplication and addition. Counted, not timed, so that every machine agrees. */
const WORK_LIMIT = 4e9;

export class TooMuchWork extends Refusal {
  constructor() {
    super("This question is past the limit on work for exact odds. Make it smaller, or simulate it with --trials.");
  }
}

let left = Number.POSITIVE_INFINITY;

/** Runs one exact question on a budget. Questions inside it share that budget. */
export function onBudget<T>(solve: () => T, limit: number = WORK_LIMIT): T {
  if (left !== Number.POSITIVE_INFINITY) return solve();
  left = limit;
  try {
    return solve();
  } finally {
    left = Number.POSITIVE_INFINITY;
  }
}

export function spend(work: number): void {
  left -= work;
  if (left < 0) throw new TooMuchWork();
}
