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

/** A field's chances as a few rows for people: thin tails are gathered, and a wide range is cut into bands. */
export function rowsOf(chances: Chances, most = 40): Row[] {
  if (isFlag(chances))
    return ["true", "false"].map((value, no) => ({ label: no ? "no" : "yes", chance: chances[value] ?? 0 }));
  if (!isNumeric(chances)) return Object.entries(chances).map(([label, chance]) => ({ label, chance }));
  const pairs = inOrder(chances);
  const [low, high] = [edge(pairs), edge(pairs.toReversed())];
  const shown = pairs.filter(([value]) => value >= low && value <= high).length;
  const width = shown > most ? Math.ceil((high - low + 1) / most) : 1;
  const bands = new Map<number, number>();
  for (const [value, chance] of pairs) {
    const within = Math.min(high, Math.max(low, value));
    const start = width === 1 ? within : within - ((within - low) % width);
    bands.set(start, (bands.get(start) ?? 0) + chance);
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
