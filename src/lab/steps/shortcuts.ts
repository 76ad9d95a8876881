import { DRAWS } from "../../chance/sample.ts";
import type { Draws } from "./draw.ts";

/** Only states numbered below this have shortcuts. */
export const STATES = 512;

const BUCKET_BITS = 24;
const BUCKET = 2 ** BUCKET_BITS;
const MOST_WORDS = 2 ** 24;

/**
 * Positive numbers filed by two states and a draw, all in one block of memory so that a lookup is three loads. A
 * directory points to rows, and a row to buckets of draws. A bucket holds its number, or minus the place of a list of
 * `low, high, number, next` if numbers share it. Whatever is missing points at the zeros with which the block starts.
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
    const buckets = words[(words[directory + one] as number) + other] as number;
    const found = words[buckets + (draw >> BUCKET_BITS)] as number;
    if (found >= 0) return found;
    for (let item = -found; item > 0; item = words[item + 3] as number)
      if (draw >= (words[item] as number) && draw < (words[item + 1] as number)) return words[item + 2] as number;
    return 0;
  }

  add(directory: number, one: number, other: number, { low, high }: Draws, value: number): void {
    const row = directory && this.#pointer(directory + one, STATES);
    const buckets = row && this.#pointer(row + other, DRAWS / BUCKET);
    for (let start = low - (low % BUCKET); buckets && start < high; start += BUCKET) {
      const bucket = buckets + start / BUCKET;
      const item = low <= start && start + BUCKET <= high ? undefined : this.#claim(4);
      if (item === undefined) this.#words[bucket] = value;
      else if (item > 0) this.#append(bucket, item, [low, high, value, 0]);
    }
  }

  /** Those found first tend to be the likelier, so they stay in front. */
  #append(bucket: number, item: number, fields: readonly number[]): void {
    const words = this.#words;
    words.set(fields, item);
    let last = -(words[bucket] as number);
    if (last === 0) words[bucket] = -item;
    else {
      while (words[last + 3] !== 0) last = words[last + 3] as number;
      words[last + 3] = item;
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
