import { spend } from "./budget.ts";
import type { Die } from "./dice.ts";
import { type Distribution, Tally } from "./distribution.ts";

/** A distribution over whole numbers: `chances[i]` is the chance of `least + i`. */
export interface Totals {
  readonly least: number;
  readonly chances: Float64Array;
}

/** Where an acing die's tail is cut: a thousand such dice leave well under 1e-9 unresolved. */
export const TAIL = 1e-13;

const acesKept = (sides: number): number => Math.ceil(Math.log(TAIL) / Math.log(1 / sides));

export function dieTotals({ sides, aces }: Die): Totals {
  if (!aces) return { least: 1, chances: new Float64Array(sides).fill(1 / sides) };
  const rolls = acesKept(sides);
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

/** The sum of each run of `width` chances, scaled. Blocks are summed from both ends, as subtracting would lose the tails. */
function windowSums(from: Float64Array, width: number, scale: number, into: Float64Array): void {
  const { length } = from;
  for (let start = 0; start < length; start += width) {
    const end = start + width;
    let total = 0;
    for (let place = start; place < end; place++) {
      if (place < length) total += (from[place] as number) * scale;
      into[place] = (into[place] as number) + total;
    }
    total = 0;
    for (let place = Math.min(end, length) - 1; place > start; place--) {
      total += (from[place] as number) * scale;
      into[place + width - 1] = total;
    }
  }
}

/** Adds one die in time that does not grow with its sides. An Ace is the same sum again, `sides` further on. */
function addDie({ least, chances: before }: Totals, { sides, aces }: Die): Totals {
  const room = aces ? acesKept(sides) * sides : sides;
  const chances = new Float64Array(before.length + room - 1 - Number(aces));
  windowSums(before, aces ? sides - 1 : sides, 1 / sides, chances);
  if (!aces) return { least: least + 1, chances };
  for (let place = sides; place < chances.length; place++)
    chances[place] = (chances[place] as number) + (chances[place - sides] as number) / sides;
  let end = chances.length;
  for (let cut = chances[end - 1] as number; cut < TAIL; cut += chances[end - 1] as number) end--;
  return { least: least + 1, chances: chances.subarray(0, end) };
}

const NOTHING: Totals = { least: 0, chances: Float64Array.of(1) };

export function sumTotals(dice: readonly Die[]): Totals {
  let [length, work] = [0, 0];
  for (const { sides, aces } of dice) {
    length += sides;
    work += 4 * (aces ? length + acesKept(sides) * sides : length);
  }
  spend(work);
  return dice.reduce(addDie, NOTHING);
}

/** The sum of so many independent rolls of one kind. */
export function repeatTotals(one: Totals, count: number): Totals {
  if (count === 1) return one;
  const half = repeatTotals(one, count >> 1);
  const even = addTotals(half, half);
  return count % 2 === 1 ? addTotals(one, even) : even;
}

export function listTotals({ least, chances }: Totals): Distribution<number> {
  spend(chances.length * 100);
  const list = { values: [] as number[], chances: [] as number[] };
  for (let place = 0; place < chances.length; place++) {
    if (chances[place] === 0) continue;
    list.values.push(least + place);
    list.chances.push(chances[place] as number);
  }
  return list;
}

/** A distribution as totals, if its values are whole numbers that lie close together. */
export function totalsOf({ values, chances }: Distribution<number>): Totals | undefined {
  const least = values.reduce((one, other) => Math.min(one, other));
  const span = values.reduce((one, other) => Math.max(one, other)) - least;
  if (span > 20 * values.length || !values.every(Number.isInteger)) return undefined;
  const dense = new Float64Array(span + 1);
  values.forEach((value, place) => {
    dense[value - least] = chances[place] as number;
  });
  return { least, chances: dense };
}

export function readTotals<T>({ least, chances }: Totals, read: (total: number) => T): Distribution<T> {
  const tally = new Tally<T>();
  for (let place = 0; place < chances.length; place++) tally.add(read(least + place), chances[place] as number);
  return tally;
}
