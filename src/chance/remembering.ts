import type { Source } from "./chance.ts";
import { type Die, rollOut } from "./dice.ts";

/** A point in a roll: the die that comes next and where each of its totals leads, or else the result. */
interface Point<Result> {
  die?: Die;
  readonly next: (Point<Result> | undefined)[];
  result?: Result;
}

/** Past this many dice, the same totals seldom come up twice. */
const MOST_DICE = 6;
const MOST_POINTS = 50_000;

/**
 * Plays rules that depend on nothing but their dice. Every die is rolled afresh, but totals that have come up before
 * are not worked through and explained again.
 */
export class Remembering<Key extends object, Result> {
  readonly #play: (key: Key, source: Pick<Source, "roll">) => Result;
  #starts = new WeakMap<Key, Point<Result>>();
  #points = 0;

  constructor(play: (key: Key, source: Pick<Source, "roll">) => Result) {
    this.#play = play;
  }

  roll(key: Key, face: (sides: number) => number): Result {
    const totals: number[] = [];
    let point = this.#starts.get(key);
    while (point?.die) {
      const total = rollOut(point.die, face);
      totals.push(total);
      point = point.next[total];
    }
    return point?.result ?? this.#learn(key, totals, face);
  }

  #learn(key: Key, totals: readonly number[], face: (sides: number) => number): Result {
    if (this.#points > MOST_POINTS) [this.#starts, this.#points] = [new WeakMap(), 0];
    let point: Point<Result> | undefined = this.#starts.get(key) ?? { next: [] };
    this.#starts.set(key, point);
    let taken = 0;
    const totalOf = (die: Die): number => {
      const total = totals[taken++] ?? rollOut(die, face);
      if (taken > MOST_DICE) point = undefined;
      if (!point) return total;
      point.die = die;
      if (!point.next[total]) this.#points++;
      point.next[total] ??= { next: [] };
      point = point.next[total];
      return total;
    };
    const result = this.#play(key, { roll: ({ dice }) => ({ totals: dice.map(totalOf) }) });
    if (point) point.result = result;
    return result;
  }
}
