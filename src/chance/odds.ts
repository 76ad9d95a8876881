import { spend } from "./budget.ts";
import type { Distribution } from "./distribution.ts";
import { sum } from "./lists.ts";

export type Outcome = Readonly<Record<string, number | boolean | string | undefined>>;

export interface Odds<Result extends Outcome = Outcome> {
  /** For each field, the chance of each value. */
  readonly odds: { readonly [Field in keyof Result]: Readonly<Record<string, number>> };
  /** The chance left in the cut-off tails of acing dice. */
  readonly unresolved: number;
}

/** The work of holding and printing one value of an answer, in the budget's units. */
const VALUE_WORK = 3000;

/** Gathers each field's own distribution from whole outcomes. */
export class FieldTally<Result extends Outcome = Outcome> {
  readonly #odds: Record<string, Record<string, number>> = {};
  #resolved = 0;

  /** The odds of outcomes that all have the same fields. */
  static of<Result extends Outcome>({ values, chances }: Distribution<Result>): Odds<Result> {
    spend(values.length * VALUE_WORK);
    const odds: Record<string, Record<string, number>> = {};
    // Field by field, a run of equal values takes one write.
    for (const field in values[0]) {
      const tallied: Record<string, number> = {};
      for (let place = 0; place < values.length; ) {
        const value = (values[place] as Result)[field] as string;
        let chance = chances[place++] as number;
        while (place < values.length && (values[place] as Result)[field] === value)
          chance += chances[place++] as number;
        tallied[value] = (tallied[value] ?? 0) + chance;
      }
      odds[field] = tallied;
    }
    return { odds: odds as Odds<Result>["odds"], unresolved: Math.max(0, 1 - sum(chances)) };
  }

  add(outcome: Result, chance: number): void {
    this.#resolved += chance;
    for (const field in outcome) {
      const value = outcome[field] as string | undefined;
      if (value === undefined) continue;
      this.#odds[field] ??= {};
      const chances = this.#odds[field];
      const earlier = chances[value];
      chances[value] = typeof earlier === "number" ? earlier + chance : chance;
    }
  }

  result(): Odds<Result> {
    return { odds: this.#odds as Odds<Result>["odds"], unresolved: Math.max(0, 1 - this.#resolved) };
  }
}
