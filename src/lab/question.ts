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

export type Answer = Odds & Partial<Estimate>;

export function answer({ procedure, input, rules, trials, seed }: Question): Answer {
  if (trials === undefined) return solveProcedure(procedure, input, { rules });
  return sampleProcedure(procedure, input, { rules, trials, seed });
}
