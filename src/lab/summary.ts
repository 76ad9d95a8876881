import { clamp } from "../chance/lists.ts";

/** One field's chances, as `Odds` holds them. */
export type Chances = Readonly<Record<string, number>>;

export interface Row {
  readonly label: string;
  readonly chance: number;
  /** For a number, the chance of this row or a higher one. */
  readonly atLeast?: number;
}

export const isFlag = (chances: Chances): boolean =>
  Object.keys(chances).every((value) => value === "true" || value === "false");

export const isNumeric = (chances: Chances): boolean =>
  Object.keys(chances).every((value) => value !== "" && Number.isFinite(Number(value)));

/** A numeric field's values with their chances, lowest first. */
export function inOrder(chances: Chances): [value: number, chance: number][] {
  return Object.entries(chances)
    .map(([value, chance]): [number, number] => [Number(value), chance])
    .sort(([one], [other]) => one - other);
}

export function moments(chances: Chances): { readonly mean: number; readonly deviation: number } {
  const pairs = inOrder(chances);
  const mean = pairs.reduce((total, [value, chance]) => total + value * chance, 0);
  const variance = pairs.reduce((total, [value, chance]) => total + (value - mean) ** 2 * chance, 0);
  return { mean, deviation: Math.sqrt(variance) };
}

/** A tail less likely than this is gathered into one row. */
const THIN = 0.002;

const MOST_ROWS = 40;

/**
 * A field's chances as a few rows for people: thin tails are gathered, and a wide range is cut into bands. The rows are
 * the same for each of `among`, so that they can be set side by side.
 */
export function rowsOf(chances: Chances, among: readonly Chances[] = [chances]): Row[] {
  const blend: Record<string, number> = {};
  for (const [value, chance] of among.flatMap((each) => Object.entries(each)))
    blend[value] = (Object.hasOwn(blend, value) ? (blend[value] as number) : 0) + chance / among.length;
  if (!isNumeric(blend)) return Object.keys(blend).map((label) => ({ label, chance: chances[label] ?? 0 }));
  const pairs = inOrder(blend);
  const [low, high] = [edge(pairs), edge(pairs.toReversed())];
  const shown = pairs.filter(([value]) => value >= low && value <= high).length;
  const width = shown > MOST_ROWS ? Math.ceil((high - low + 1) / MOST_ROWS) : 1;
  const bands = new Map<number, number>();
  for (const [value] of pairs) {
    const within = clamp(value, low, high);
    const start = width === 1 ? within : within - ((within - low) % width);
    bands.set(start, (bands.get(start) ?? 0) + (chances[value] ?? 0));
  }
  let atLeast = 1;
  return [...bands].map(([start, chance], place) => {
    const end = Math.min(high, start + width - 1);
    let label = end === start ? String(start) : `${start} to ${end}`;
    if (place === 0 && pairs[0]?.[0] !== low) label = `≤${end}`;
    if (place === bands.size - 1 && pairs.at(-1)?.[0] !== high) label = `≥${start}`;
    const row = { label, chance, atLeast: Math.max(0, atLeast) };
    atLeast -= chance;
    return row;
  });
}

/** The last value of the thin tail that these pairs start with. */
function edge(pairs: readonly (readonly [number, number])[]): number {
  let [tail, last] = [0, pairs[0]?.[0] ?? 0];
  for (const [value, chance] of pairs) {
    tail += chance;
    if (tail > THIN) break;
    last = value;
  }
  return last;
}
