import type { Chance, Question } from "./chance.ts";
import type { Generator } from "./generator.ts";

/** A draw is a whole number below this. */
export const DRAWS = 2 ** 30;

/** A range of draws narrower than this is too coarse to split again. */
const NARROWEST = 2 ** 11;

export const nextDraw = (generator: Generator): number => generator.next() >>> 2;

/**
 * Answers a run of questions from one draw. Each answer narrows the range of draws that would have gone the same way,
 * so a caller can remember the result for that whole range, and skip the rule the next time a draw falls in it.
 */
export class Sampler implements Chance {
  readonly use = "sample";
  generator: Generator;
  /** The draws from `low` up to, but not including, `high` give the answers so far. */
  low = 0;
  high = DRAWS;
  /** The questions used up the draw and took another, so the range no longer stands for the result. */
  redrawn = false;
  #draw = 0;

  constructor(generator: Generator) {
    this.generator = generator;
    this.high = 0;
  }

  start(draw: number): void {
    this.#draw = draw;
    this.low = 0;
    this.high = DRAWS;
    this.redrawn = false;
  }

  ask<T>(question: Question<T>): T {
    if (this.high - this.low < NARROWEST) {
      this.start(nextDraw(this.generator));
      this.redrawn = true;
    }
    const { values, chances } = question.odds();
    const [low, width, last] = [this.low, this.high - this.low, values.length - 1];
    let reached = 0;
    for (let place = 0; place < last; place++) {
      reached += chances[place] as number;
      const edge = low + Math.min(width, Math.round(width * reached));
      if (this.#draw < edge) {
        this.high = edge;
        return values[place] as T;
      }
      this.low = edge;
    }
    return values[last] as T;
  }
}
