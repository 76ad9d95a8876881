import type { Draws } from "./draw.ts";

/** Only states numbered below this have shortcuts. */
export const STATES = 512;

/** A block is five items of `low, last, number`, and then the place of the next block. */
const ITEM = 3;
const NEXT = 15;
const BLOCK = 16;
const MOST_WORDS = 2 ** 23;

/** The item's number if the draw is in its range, and otherwise 0, with no branch to mispredict. */
function numberIf(words: Int32Array, item: number, draw: number): number {
  return (
    (words[item + 2] as number) & ~(((draw - (words[item] as number)) | ((words[item + 1] as number) - draw)) >> 31)
  );
}

/**
 * Positive numbers filed by two states and a range of draws. A directory points to rows, and a row to a chain of
 * blocks with the widest ranges first, so that most lookups touch one cache line and the busy ones all fit in the cache.
 * Whatever is missing points at the zeros with which the memory starts.
 */
export class Shortcuts {
  #words = new Int32Array(2 ** 16);
  #used = STATES;

  /** A new directory, or the empty one if memory is used up. */
  directory(): number {
    return this.#claim(STATES);
  }

  /** 0 if there is none. */
  find(directory: number, one: number, other: number, draw: number): number {
    const words = this.#words;
    let block = words[(words[directory + one] as number) + other] as number;
    while (block !== 0) {
      const found =
        numberIf(words, block, draw) |
        numberIf(words, block + 3, draw) |
        numberIf(words, block + 6, draw) |
        numberIf(words, block + 9, draw) |
        numberIf(words, block + 12, draw);
      if (found !== 0) return found;
      block = words[block + NEXT] as number;
    }
    return 0;
  }

  add(directory: number, one: number, other: number, { low, high }: Draws, number: number): void {
    const row = directory && this.#pointer(directory + one, STATES);
    let first = low;
    let last = high - 1;
    let value = number;
    for (
      let block = row && this.#pointer(row + other, BLOCK);
      block !== 0;
      block = this.#pointer(block + NEXT, BLOCK)
    ) {
      const words = this.#words;
      for (let item = block; item < block + NEXT; item += ITEM) {
        const [itsFirst, itsLast, itsValue] = [
          words[item] as number,
          words[item + 1] as number,
          words[item + 2] as number,
        ];
        if (itsValue === value && (itsLast + 1 === first || last + 1 === itsFirst)) {
          words[item] = Math.min(first, itsFirst);
          words[item + 1] = Math.max(last, itsLast);
          return;
        }
        if (itsValue !== 0 && itsLast - itsFirst >= last - first) continue;
        words[item] = first;
        words[item + 1] = last;
        words[item + 2] = value;
        if (itsValue === 0) return;
        // The one that gave up its place goes on down the chain.
        first = itsFirst;
        last = itsLast;
        value = itsValue;
      }
    }
  }

  #pointer(place: number, size: number): number {
    const known = this.#words[place] || this.#claim(size);
    this.#words[place] = known;
    return known;
  }

  #claim(size: number): number {
    if (this.#used + size > MOST_WORDS) return 0;
    if (this.#used + size > this.#words.length) {
      const words = new Int32Array(this.#words.length * 2);
      words.set(this.#words);
      this.#words = words;
    }
    this.#used += size;
    return this.#used - size;
  }
}
