/** The item at an index that must be in range. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${list.length}`);
  return item;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < count; index++) list.push(make(index));
  return list;
}

/** `{ ...base, ...changes }` for a hot path. On Node 20, a spread that goes on to add a key takes fifteen times as long. */
export const amended = <Base extends object | undefined, const Changes extends object>(
  base: Base,
  changes: Changes,
): Omit<NonNullable<Base>, keyof Changes> & Changes => Object.assign({}, base, changes) as never;

/** For what is gathered from modules, whose order differs from one loader to the next. */
export const byName = <Item extends { readonly name: string }>(items: readonly Item[]): Item[] =>
  items.toSorted((one, other) => (one.name < other.name ? -1 : 1));
