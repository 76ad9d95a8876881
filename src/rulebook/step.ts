import type { Use } from "../chance/chance.ts";

export type StepRule<Input, Result> = (use: Use, input: Input) => Result;

/** The simulator's use, which keeps a table for each step. */
export interface Stepping extends Use {
  takeStep<Input, Result>(rule: StepRule<Input, Result>, input: Input): Result;
  sumUp<Result>(part: () => Result): Result;
}

/**
 * Marks a part of a longer rule that many paths lead to, so that the simulator learns it once and not once for each.
 * It may reach nothing but its input, which is figures and plain JSON, and its result is plain JSON.
 */
export function step<Input, Result>(rule: StepRule<Input, Result>): StepRule<Input, Result> {
  return (use, input) => ("takeStep" in use ? (use as Stepping).takeStep(rule, input) : rule(use, input));
}

/**
 * Marks a part of a rule that reads much and gives little, such as a roll with all its modifiers. What follows may
 * depend on it only through its result, which is plain JSON, and the figures. The simulator then learns what follows once.
 */
export const summed = <Result>(use: Use, part: () => Result): Result =>
  "sumUp" in use ? (use as Stepping).sumUp(part) : part();
