import { onBudget } from "./budget.ts";

/** Each value with its chance. The chances fall short of 1 only by the cut-off tails of acing dice. */
export interface Distribution<T> {
  readonly values: readonly T[];
  readonly chances: readonly number[];
}

/** Gathers a distribution, merging equal values. Objects are equal when their JSON is. */
export class Tally<T> implements Distribution<T> {
  readonly values: T[] = [];
  readonly chances: number[] = [];
  readonly #places = new Map<unknown, number>();

  add(value: T, chance: number, key: unknown = typeof value === "object" ? JSON.stringify(value) : value): void {
    if (chance <= 0) return;
    const place = this.#places.get(key);
    if (place === undefined) {
      this.#places.set(key, this.values.push(value) - 1);
      this.chances.push(chance);
    } else this.chances[place] = (this.chances[place] as number) + chance;
  }
}

export function each<T>({ values, chances }: Distribution<T>, visit: (value: T, chance: number) => void): void {
  for (let place = 0; place < values.length; place++) visit(values[place] as T, chances[place] as number);
}

export function regroup<T, U>(distribution: Distribution<T>, read: (value: T) => U): Distribution<U> {
  const tally = new Tally<U>();
  each(distribution, (value, chance) => tally.add(read(value), chance));
  return tally;
}

export function mean<T>(distribution: Distribution<T>, read: (value: T) => number): number {
  let total = 0;
  each(distribution, (value, chance) => {
    total += read(value) * chance;
  });
  return total;
}

export function chanceOf<T>(distribution: Distribution<T>, holds: (value: T) => boolean): number {
  return mean(distribution, (value) => (holds(value) ? 1 : 0));
}

const MOST_VALUES_KEPT = 1_000_000;
const solved = new Map<string, Distribution<unknown>>();
let valuesKept = 0;

/** The distribution of the question that `key` describes in full, solved once. */
export function cached<T>(key: string, solve: () => Distribution<T>): Distribution<T> {
  const known = solved.get(key);
  if (known) return known as Distribution<T>;
  const { values, chances } = onBudget(solve);
  valuesKept += values.length + 20;
  if (valuesKept > MOST_VALUES_KEPT) forgetOdds();
  const distribution = { values, chances };
  solved.set(key, distribution);
  return distribution;
}

export function forgetOdds(): void {
  solved.clear();
  valuesKept = 0;
}
