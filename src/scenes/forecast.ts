import { onBudget, TooMuchWork } from "../chance/budget.ts";
import type { Use } from "../chance/chance.ts";
import { usualChoices } from "../chance/choices.ts";
import { type Distribution, Tally } from "../chance/distribution.ts";
import { solve } from "../chance/explore.ts";
import { seeded } from "../chance/generator.ts";
import { Sampler } from "../chance/sample.ts";

/** About as much work as a screen can wait for. */
const GLANCE = 4e7;
const TRIALS = 600;

export interface Forecast<T> extends Distribution<T> {
  /** How many runs it was estimated from; absent when it is exact. */
  readonly trials?: number;
}

/** The answer to an exact question, if it comes quickly enough for a screen. `patience` allows that many times as long. */
export function atAGlance<T>(answer: () => T, patience = 1): T | undefined {
  try {
    return onBudget(answer, GLANCE * patience);
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/**
 * A rule's results for a screen: exact when that is quick, and otherwise estimated from a fixed seed. At a `size` above 1 an
 * exact answer is not tried, and above 2 there are fewer trials.
 */
export function forecast<T>(rule: (use: Use) => T, size = 1): Forecast<T> {
  const exact = size <= 1 && atAGlance(() => solve(rule));
  if (exact) return { values: exact.values, chances: exact.chances };
  const use: Use = { chance: new Sampler(seeded(1)), choices: usualChoices };
  const trials = 100 * Math.ceil(Math.min(TRIALS, (2 * TRIALS) / size) / 100);
  const tally = new Tally<T>();
  for (let trial = 0; trial < trials; trial++) tally.add(rule(use), 1 / trials);
  return { values: tally.values, chances: tally.chances, trials };
}
