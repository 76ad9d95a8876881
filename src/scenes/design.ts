export interface Fit {
  readonly value: number;
  readonly chance: number;
}

/** The whole number from `low` to `high` whose chance is nearest to `wanted`. The chance must fall as the number rises. */
export function fitChance(low: number, high: number, wanted: number, chanceAt: (value: number) => number): Fit {
  const at = (value: number): Fit => ({ value, chance: chanceAt(value) });
  let easier: Fit | undefined;
  let harder: Fit | undefined;
  for (let [from, to] = [low, high]; from <= to; ) {
    const middle = at(Math.floor((from + to) / 2));
    if (middle.chance >= wanted) [easier, from] = [middle, middle.value + 1];
    else [harder, to] = [middle, middle.value - 1];
  }
  if (!easier || !harder) return easier ?? harder ?? at(low);
  return easier.chance - wanted <= wanted - harder.chance ? easier : harder;
}

/** The chance at each number within `reach` of `middle`. */
export function chancesAround(
  middle: number,
  reach: number,
  least: number,
  chanceAt: (value: number) => number,
): Fit[] {
  const fits: Fit[] = [];
  for (let value = Math.max(least, middle - reach); value <= middle + reach; value++)
    fits.push({ value, chance: chanceAt(value) });
  return fits;
}

/** Rising whole numbers, with each run written as a range: "0, 3–5". */
export function spans(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, place) => (start === ends[place] ? start : `${start}–${ends[place]}`)).join(", ");
}
