import type { Use } from "../chance/chance.ts";

export type StepRule<Input, Result> = (use: Use, input: Input) => Result;

/** The simulator's use, which keeps a table for each step. */
export interface Stepping extends Use {
  takeStep<Input, Result>(rule: StepRule<Input, Result>, input: Input): Result;
}

/**
 * Marks a part of a longer rule that many paths lead to, so that the simulator learns it once and not once for each.
 * It may reach nothing but its input, which is figures and plain JSON, and its result is plain JSON.
 */
export function step<Input, Result>(rule: StepRule<Input, Result>): StepRule<Input, Result> {
  return (use, input) => ("takeStep" in use ? (use as Stepping).takeStep(rule, input) : rule(use, input));
}
