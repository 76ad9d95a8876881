import { type Generator, seeded } from "../../chance/generator.ts";
import { DRAWS, nextDraw } from "../../chance/sample.ts";

/** Draws from `low` up to, but not including, `high`. */
export interface Draws {
  readonly low: number;
  readonly high: number;
}

/** Keeps a draw off the round fractions where results meet, so that rounding never decides between two. */
const OFFSET = 0.3713;

/** With fewer of the first draws than this left, they are too coarse to split again. */
const FEWEST = 2 ** 14;

/** One random number, spent a little at a time: what is left after each choice is stretched to fill the range again. */
export class Draw {
  generator: Generator = seeded(0);
  value = 0;
  /** Nothing but the first number and the figures' states has decided what happened since `start`. */
  repeatable = true;
  #low = 0;
  #scale = 1;

  start(first: number): void {
    this.value = first + OFFSET;
    this.repeatable = true;
    this.#low = 0;
    this.#scale = 1;
  }

  narrow({ low, high }: Draws): void {
    const share = (high - low) / DRAWS;
    this.#low += low * this.#scale;
    this.#scale *= share;
    this.value = Math.min((this.value - low) / share, DRAWS - OFFSET);
    if (this.#scale * DRAWS < FEWEST) this.renew();
  }

  renew(): void {
    this.start(nextDraw(this.generator));
    this.repeatable = false;
  }

  /** The first numbers that would have gone the same way. */
  get range(): Draws {
    return { low: Math.ceil(this.#low - OFFSET) | 0, high: Math.ceil(this.#low + this.#scale * DRAWS - OFFSET) | 0 };
  }
}
