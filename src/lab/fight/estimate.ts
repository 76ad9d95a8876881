import { wilson } from "../../chance/interval.ts";

/** A sampled chance, with its 95% interval. */
export interface Estimate {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

export const estimate = (hits: number, trials: number): Estimate =>
  trials === 0 ? { chance: 0, low: 0, high: 1 } : { chance: hits / trials, ...wilson(hits, trials) };
