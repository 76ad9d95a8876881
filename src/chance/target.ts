import { type Part, plural, secretOf, type Term, verdict } from "./story.ts";

/** A number to reach, and how finely the result is wanted. */
export interface Target {
  readonly value: number;
  /** What the number is, such as "Parry". */
  readonly label?: string;
  /** The figure whose number this is. */
  readonly secretOf?: string;
  /** How far past the target each raise lies; 4 when absent. */
  readonly step?: number;
  /** Count successes no further than this. The lower it is, the fewer branches there are to solve. */
  readonly upTo?: number;
}

/** 0 for a failure, 1 for a success, and one more for each raise. */
export function successesOf(total: number, { value, step = 4, upTo = Number.POSITIVE_INFINITY }: Target): number {
  return total < value ? 0 : Math.min(upTo, 1 + Math.floor((total - value) / step));
}

/** The part of a question's key that a target and a modifier make up. */
export const targetKey = ({ value, step, upTo }: Target, modifier: number): string =>
  `${value - modifier} ${step} ${upTo}`;

export const targetTerms = (target: Target): Part =>
  secretOf([target.secretOf], `vs ${target.label ?? "TN"} ${target.value}`);

export function successVerdict(successes: number, [failure, success] = ["failure", "success"]): Term {
  if (successes === 0) return verdict(failure, "bad");
  if (successes === 1) return verdict(success, "good");
  return verdict(`${success} with ${successes === 2 ? "a raise" : plural(successes - 1, "raise")}`, "great");
}
