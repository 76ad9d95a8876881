import { Figure } from "../../systems/swade/figure.ts";

/** The same input with each figure in it swapped. Whatever holds no figure stays the very same object. */
export function recast<T>(input: T, swap: (figure: Figure) => unknown): T {
  if (typeof input !== "object" || input === null) return input;
  if (input instanceof Figure) return swap(input) as T;
  let copy: T | undefined;
  for (const key in input) {
    const swapped = recast(input[key], swap);
    if (swapped === input[key]) continue;
    copy ??= (Array.isArray(input) ? [...input] : { ...input }) as T;
    copy[key] = swapped;
  }
  return copy ?? input;
}

/** The figures in an input, in the order that it names them. */
export function figuresIn(input: unknown): Figure[] {
  const figures = new Set<Figure>();
  recast(input, (figure) => figures.add(figure) && figure);
  return [...figures];
}

/** The rest of an input, as a key. */
export const shapeOf = (input: unknown, figures: readonly Figure[]): string =>
  JSON.stringify(recast(input, (figure) => figures.indexOf(figure)));
