import type { Chance } from "../../chance/chance.ts";
import type { Choices } from "../../chance/choices.ts";
import type { Story } from "../../chance/story.ts";
import type { Stepping, StepRule } from "../../rulebook/step.ts";
import type { Double } from "./double.ts";
import { figuresNamed, interned } from "./known-states.ts";
import type { Piece } from "./piece.ts";
import { figuresIn, recast, shapeOf } from "./recast.ts";
import type { Stage } from "./stage.ts";
import type { CastRule, Step } from "./step.ts";
import { type Entry, Fork, Inner, type Replay, type Stretch } from "./stretch.ts";

type MakeStep = (rule: CastRule<unknown>) => Step<unknown>;

/** One run of a rule for a path that its tables lack: through the earlier stretches as they once went, then in earnest. */
export class Lesson implements Stepping {
  readonly chance: Chance;
  readonly choices: Choices;
  readonly story: Story | undefined;
  readonly #stage: Stage;
  readonly #cast: readonly Piece[];
  readonly #doubles: readonly Double[];
  readonly #makeStep: MakeStep;
  readonly #replays: readonly Replay[];
  #replayed = 0;
  #stretch: Stretch;

  constructor(stage: Stage, cast: readonly Piece[], from: Stretch, makeStep: MakeStep) {
    this.chance = stage.chance;
    this.choices = stage.choices;
    this.story = stage.story;
    this.#stage = stage;
    this.#cast = cast;
    this.#doubles = cast.map((piece) => stage.doubleOf(piece));
    this.#makeStep = makeStep;
    this.#replays = from.earlier;
    this.#stretch = from;
  }

  run<Result>(rule: CastRule<Result>): Result {
    this.#begin();
    const result = this.#stage.oneOf(rule(this, ...this.#doubles));
    this.#end(undefined, undefined, result);
    return result;
  }

  takeStep<Input, Result>(rule: StepRule<Input, Result>, input: Input): Result {
    if (this.#replayed < this.#replays.length) return this.#skip();
    const figures = figuresIn(input) as Double[];
    const roles = figures.map((figure) => this.#doubles.indexOf(figure));
    // A copy of a figure is not on the stage, so no table can be keyed by it.
    if (roles.includes(-1)) throw new Error("A step was given a copy of a figure");
    const key = `${figures.map(({ piece }) => piece.likeness)} ${shapeOf(input, figures)}`;
    this.#stage.readIdentities(figuresNamed(key));
    const step = interned(
      interned(this.#stage.innerSteps, rule, () => new Map()),
      key,
      () =>
        this.#makeStep((use, ...cast) =>
          rule(
            use,
            recast(input, (figure) => cast[figures.indexOf(figure as Double)]),
          ),
        ),
    );
    const inOrder = roles.length === this.#cast.length && roles.every((role, place) => role === place);
    const inner = new Inner(step, inOrder ? undefined : roles, this.#fork());
    this.#end(undefined, inner, undefined);
    this.#stretch = inner.take(this.#cast);
    this.#begin();
    return this.#stretch.earlier.at(-1)?.gave?.result as Result;
  }

  sumUp<Result>(part: () => Result): Result {
    const replay = this.#replays[this.#replayed];
    if (replay?.gave) return this.#skip();
    if (replay) this.#replayed++;
    else this.#goOn(this.#fork().inside());
    this.#begin();
    const result = this.#stage.oneOf(part());
    this.#goOn((this.#stretch.within.at(-1) as Fork).after(result));
    this.#begin();
    return result;
  }

  #skip<Result>(): Result {
    const result = this.#replays[this.#replayed++]?.gave?.result as Result;
    this.#begin();
    return result;
  }

  #fork(): Fork {
    const views = this.#cast.map(({ stateId, effectsId, spent }) => ({ stateId, effectsId, spent: spent.slice() }));
    return new Fork(this.#stretch, { views, draw: this.#stage.draw.value });
  }

  #goOn(next: Stretch): void {
    this.#end(next, undefined, undefined);
    this.#stretch = next;
  }

  #begin(): void {
    const replay = this.#replays[this.#replayed];
    this.#stage.watch(this.#doubles, replay?.views ?? this.#cast, replay?.draw ?? this.#stage.draw.value);
  }

  #end(next: Stretch | undefined, inner: Inner | undefined, result: unknown): void {
    const stage = this.#stage;
    const { deeds, reads, redrawn } = stage.finish();
    const { low, high, changes, mentions, byStateAlone } = deeds;
    const entry: Entry = { low, high, changes, mentions, byStateAlone, next, inner, result };
    // A stretch that is reached from another part may be known already.
    if (stage.method === "tables" && reads && !this.#stretch.find(this.#cast, stage.draw.value)) {
      this.#stretch.add(this.#cast, stage.draw.value, reads, entry, stage);
      stage.size++;
    }
    stage.apply(redrawn ? { ...entry, low: 0, high: 1 } : entry, this.#cast);
  }
}
