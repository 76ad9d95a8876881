import { spend } from "./budget.ts";
import type { Die } from "./dice.ts";
import { type Distribution, Tally } from "./distribution.ts";

/** A distribution over whole numbers: `chances[i]` is the chance of `least + i`. */
export interface Totals {
  readonly least: number;
  readonly chances: Float64Array;
}

/** Where an acing die's tail is cut: a thousand such dice leave well under 1e-9 unresolved. */
const TAIL = 1e-13;

export function dieTotals({ sides, aces }: Die): Totals {
  if (!aces) return { least: 1, chances: new Float64Array(sides).fill(1 / sides) };
  const rolls = Math.ceil(Math.log(TAIL) / Math.log(1 / sides));
  const chances = new Float64Array(rolls * sides - 1);
  for (let roll = 0, chance = 1 / sides; roll < rolls; roll++, chance /= sides) {
    chances.fill(chance, roll * sides, (roll + 1) * sides - 1);
  }
  return { least: 1, chances };
}

export function addTotals(one: Totals, other: Totals): Totals {
  const [short, long] = [one.chances, other.chances];
  spend(short.length * long.length);
  const chances = new Float64Array(short.length + long.length - 1);
  for (let i = 0; i < short.length; i++) {
    const chance = short[i] as number;
    if (chance === 0) continue;
    for (let j = 0; j < long.length; j++) chances[i + j] = (chances[i + j] as number) + chance * (long[j] as number);
  }
  return { least: one.least + other.least, chances };
}

export function sumTotals(dice: readonly Die[]): Totals {
  return dice.map(dieTotals).reduce(addTotals, { least: 0, chances: Float64Array.of(1) });
}

export function readTotals<T>({ least, chances }: Totals, read: (total: number) => T): Distribution<T> {
  const tally = new Tally<T>();
  for (let place = 0; place < chances.length; place++) tally.add(read(least + place), chances[place] as number);
  return tally;
}
