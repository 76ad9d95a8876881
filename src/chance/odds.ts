import { spend } from "./budget.ts";
import type { Distribution } from "./distribution.ts";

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

  static of<Result extends Outcome>({ values, chances }: Distribution<Result>): Odds<Result> {
    spend(values.length * VALUE_WORK);
    const tally = new FieldTally<Result>();
    for (let place = 0; place < values.length; place++) tally.add(values[place] as Result, chances[place] as number);
    return tally.result();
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
