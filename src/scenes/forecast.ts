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

/** A rule's results for a screen: exact when that is quick, and otherwise estimated from a fixed seed. */
export function forecast<T>(rule: (use: Use) => T): Forecast<T> {
  try {
    const { values, chances } = onBudget(() => solve(rule), GLANCE);
    return { values, chances };
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    const use: Use = { chance: new Sampler(seeded(1)), choices: usualChoices };
    const tally = new Tally<T>();
    for (let trial = 0; trial < TRIALS; trial++) tally.add(rule(use), 1 / TRIALS);
    return { values: tally.values, chances: tally.chances, trials: TRIALS };
  }
}
