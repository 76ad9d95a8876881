import type { Use } from "../../chance/chance.ts";
import { at } from "../../chance/lists.ts";
import { nextDraw } from "../../chance/sample.ts";
import type { Stepping, StepRule } from "../../rulebook/step.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import type { Double, View } from "./double.ts";
import { figuresNamed } from "./known-states.ts";
import type { Piece } from "./piece.ts";
import { figuresIn, recast, shapeOf } from "./recast.ts";
import type { Deeds, Stage } from "./stage.ts";
import { Table } from "./table.ts";

export type CastRule<Result> = (use: Use, ...figures: Figure[]) => Result;

/** How a stretch once went, which is enough to bring the rule to the same point again. */
interface Replay {
  readonly views: readonly View[];
  readonly draw: number;
}

interface Stretch {
  readonly table: Table<Entry>;
  /** The stretches before it, each with what the step after it gave. */
  readonly earlier: readonly (Replay & { readonly result: unknown })[];
}

/** A step inside a rule, with what the rule does after each of its results. */
interface Inner extends Replay {
  readonly step: Step<unknown>;
  /** The outer roles that it is cast from; all of them in order, when absent. */
  readonly roles: readonly number[] | undefined;
  readonly after: Map<unknown, Stretch>;
}

interface Entry extends Deeds {
  readonly result: unknown;
  readonly inner: Inner | undefined;
}

/** The steps inside rules, by rule and then by input and cast, and their results, made one object if equal. */
const innerSteps = new WeakMap<
  Stage,
  { steps: Map<unknown, Map<string, Step<unknown>>>; results: Map<string, unknown> }
>();

function sharedOn(stage: Stage): NonNullable<ReturnType<typeof innerSteps.get>> {
  const shared = innerSteps.get(stage) ?? { steps: new Map(), results: new Map() };
  innerSteps.set(stage, shared);
  return shared;
}

/**
 * A rule, taken with one random draw. Each path through it is run once and then looked up, so the simulator plays by
 * the same rules as the table. A step serves any pieces of the same likeness, role for role.
 */
export class Step<Result = void> {
  readonly #stage: Stage;
  readonly #rule: CastRule<Result>;
  readonly #first: Stretch = { table: new Table(), earlier: [] };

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
      const entry = stretch.table.find(cast, stage.draw.value);
      if (entry === undefined) return this.#learn(cast, stretch);
      stage.apply(entry, cast);
      if (entry.inner === undefined) return entry.result as Result;
      stretch = takeInner(entry.inner, stretch, cast);
    }
  }

  /** Runs the rule: through the stretches before this one as they once went, and then in earnest. */
  #learn(cast: readonly Piece[], from: Stretch): Result {
    const stage = this.#stage;
    const doubles = cast.map((piece) => stage.doubleOf(piece));
    let stretch = from;
    let replayed = 0;
    let filing = stage.method === "tables";

    const begin = (): void => {
      const earlier = from.earlier[replayed];
      stage.watch(doubles, earlier?.views ?? cast, earlier?.draw ?? stage.draw.value);
    };
    const end = (result: unknown, inner?: Inner): void => {
      const { deeds, reads, redrawn } = stage.finish();
      const { low, high, changes, mentions, byStateAlone } = deeds;
      const entry: Entry = { low, high, changes, mentions, byStateAlone, result, inner };
      filing &&= reads !== undefined;
      if (filing && reads) {
        stretch.table.add(cast, stage.draw.value, reads, entry, stage.states);
        stage.size++;
      }
      stage.apply(redrawn ? { ...entry, low: 0, high: 1 } : entry, cast);
    };
    const use: Stepping = {
      chance: stage.chance,
      choices: stage.choices,
      story: stage.story,
      takeStep<Input, Given>(rule: StepRule<Input, Given>, input: Input): Given {
        const figures = figuresIn(input);
        const roles = figures.map((figure) => doubles.indexOf(figure as Double));
        // A copy of a figure is not on the stage, so what is done to it is part of this stretch.
        if (roles.includes(-1)) return rule(use, input);
        let earlier = from.earlier[replayed++];
        if (!earlier) {
          const inner: Inner = {
            step: innerStep(stage, rule, input, figures as Double[]),
            roles: roles.length === cast.length && roles.every((role, place) => role === place) ? undefined : roles,
            after: new Map(),
            views: cast.map(({ known, spent }) => ({ known, spent: [...spent] })),
            draw: stage.draw.value,
          };
          end(undefined, inner);
          stretch = takeInner(inner, stretch, cast);
          earlier = at(stretch.earlier, stretch.earlier.length - 1);
        }
        begin();
        return earlier.result as Given;
      },
    };
    begin();
    const result = oneOf(stage, this.#rule(use, ...doubles));
    end(result);
    return result;
  }
}

function oneOf<Result>(stage: Stage, result: Result): Result {
  if (typeof result !== "object") return result;
  const { results } = sharedOn(stage);
  const key = JSON.stringify(result);
  if (!results.has(key)) results.set(key, result);
  return results.get(key) as Result;
}

function takeInner(inner: Inner, { earlier }: Stretch, cast: readonly Piece[]): Stretch {
  const result = inner.step.carryOn(inner.roles === undefined ? cast : inner.roles.map((role) => cast[role] as Piece));
  let stretch = inner.after.get(result);
  if (stretch === undefined) {
    stretch = { table: new Table(), earlier: [...earlier, { views: inner.views, draw: inner.draw, result }] };
    inner.after.set(result, stretch);
  }
  return stretch;
}

function innerStep<Input, Result>(
  stage: Stage,
  rule: StepRule<Input, Result>,
  input: Input,
  figures: readonly Double[],
): Step<unknown> {
  const { steps } = sharedOn(stage);
  const known = steps.get(rule) ?? new Map<string, Step<unknown>>();
  const key = `${figures.map(({ piece }) => piece.likeness)} ${shapeOf(input, figures)}`;
  stage.readIdentities(figuresNamed(key));
  const step =
    known.get(key) ??
    new Step(stage, (use, ...cast) =>
      rule(
        use,
        recast(input, (figure) => cast[figures.indexOf(figure as Double)]),
      ),
    );
  steps.set(rule, known.set(key, step));
  return step;
}
