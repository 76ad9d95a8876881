import { type Estimate, type Odds, type Procedure, sampleProcedure, solveProcedure } from "../rulebook/procedure.ts";
import type { Rules } from "../rulebook/rules.ts";

/** A procedure, with all that its odds depend on. */
export interface Question {
  readonly procedure: Procedure;
  readonly input: Readonly<Record<string, unknown>>;
  readonly rules?: Rules;
  /** Estimates from this many trials, in place of exact odds. */
  readonly trials?: number;
  readonly seed?: number;
}

/** Another way of asking a question: under other rules, or with some inputs changed. */
export interface Variant {
  readonly name: string;
  readonly rules?: Rules;
  readonly input?: Question["input"];
}

/** Its trials are its own, so that the two intervals can be combined. */
export function variantOf(question: Question, { rules = question.rules, input }: Variant): Question {
  const seed = question.seed === undefined ? undefined : question.seed + 1;
  return { ...question, rules, input: { ...question.input, ...input }, seed };
}

export type Answer = Odds & Partial<Estimate>;

export function answer({ procedure, input, rules, trials, seed }: Question): Answer {
  if (trials === undefined) return solveProcedure(procedure, input, { rules });
  return sampleProcedure(procedure, input, { rules, trials, seed });
}
