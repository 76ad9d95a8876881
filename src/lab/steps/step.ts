import type { Use } from "../../chance/chance.ts";
import { nextDraw } from "../../chance/sample.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { Lesson } from "./lesson.ts";
import type { Piece } from "./piece.ts";
import type { Stage } from "./stage.ts";
import { Stretch } from "./stretch.ts";

export type CastRule<Result> = (use: Use, ...figures: Figure[]) => Result;

/**
 * A rule, taken with one random draw. Each path through it is run once and then looked up, so the simulator plays by
 * the same rules as the table. A step serves any pieces of the same likeness, role for role.
 */
export class Step<Result = void> {
  readonly #stage: Stage;
  readonly #rule: CastRule<Result>;
  readonly #first = new Stretch([]);

  constructor(stage: Stage, rule: CastRule<Result>) {
    this.#stage = stage;
    this.#rule = rule;
  }

  /** The first piece is the one that acts. */
  take(cast: readonly Piece[], draw: number = nextDraw(this.#stage.draw.generator)): Result {
    this.#stage.draw.start(draw);
    this.#stage.actor = cast[0];
    return this.carryOn(cast);
  }

  /** Takes the step with what is left of the stage's draw. */
  carryOn(cast: readonly Piece[]): Result {
    const stage = this.#stage;
    let stretch = this.#first;
    while (true) {
      const entry = stretch.find(cast, stage.draw.value);
      if (entry === undefined) return new Lesson(stage, cast, stretch, (rule) => new Step(stage, rule)).run(this.#rule);
      stage.apply(entry, cast);
      if (entry.next !== undefined) stretch = entry.next;
      else if (entry.inner !== undefined) stretch = entry.inner.take(cast);
      else return entry.result as Result;
    }
  }
}
