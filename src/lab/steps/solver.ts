import type { Chance, Question } from "../../chance/chance.ts";
import type { Choices } from "../../chance/choices.ts";
import { type Distribution, Tally } from "../../chance/distribution.ts";
import { walk } from "../../chance/explore.ts";
import type { Stepping, StepRule } from "../../rulebook/step.ts";
import { Figure } from "../../systems/swade/figure.ts";
import type { State } from "../../systems/swade/state.ts";
import { FIELDS, interned } from "./known-states.ts";
import { figuresIn, recast, shapeOf } from "./recast.ts";
import { type Keeper, watchedState } from "./watched-state.ts";

/** One way that a step can go: the fields that it sets, for each figure in the order that its input names them. */
export interface Upshot<Result> {
  readonly changes: readonly Partial<State>[];
  readonly result: Result;
}

/** A figure's state with changes laid over it, which notes each field that is read from underneath. */
class Overlay implements Keeper {
  readonly figure: Figure;
  /** Every field that the step has ever been seen to read. */
  readonly read: (keyof State)[] = [];
  changes: Record<string, unknown> | undefined;
  readonly #noted = new Uint8Array(FIELDS.length);
  readonly #under: unknown[] = FIELDS.map(() => undefined);
  #state: State;

  constructor(self: Figure) {
    this.figure = new Figure(
      self,
      self.sheet,
      watchedState(() => this),
      self.rules,
    );
    this.#state = self.state;
  }

  layOn({ state }: Figure): void {
    this.#state = state;
    this.#under.fill(undefined);
  }

  get(field: number): unknown {
    const name = FIELDS[field] as keyof State;
    const changed = this.changes?.[name];
    if (changed !== undefined) return changed;
    if (this.#noted[field] === 0) this.#noted[field] = this.read.push(name);
    this.#under[field] ??= this.#state[name];
    return this.#under[field];
  }

  set(field: number, held: unknown): void {
    this.changes ??= {};
    this.changes[FIELDS[field] as string] = held;
  }
}

const UNCHANGED = {};

/** Solves one step, for one input and one cast. */
class Solving implements Stepping {
  readonly choices: Choices;
  readonly chance: Chance = { use: "odds", ask: (question) => (this.#walking as Chance).ask(question) };
  readonly #solver: Solver;
  readonly #overlays: readonly Overlay[];
  readonly #run: () => unknown;
  readonly #byValues = new Map<string, Distribution<Upshot<unknown>>>();
  #walking: Chance | undefined;

  constructor(solver: Solver, rule: StepRule<unknown, unknown>, input: unknown, figures: readonly Figure[]) {
    this.choices = solver.choices;
    this.#solver = solver;
    this.#overlays = figures.map((self) => new Overlay(self));
    const doubled = recast(input, (figure) => this.#overlays[figures.indexOf(figure)]?.figure);
    this.#run = () => rule(this, doubled);
  }

  upshotsFor(figures: readonly Figure[]): Distribution<Upshot<unknown>> {
    const values = (): string =>
      JSON.stringify(figures.map(({ state }, role) => this.#overlays[role]?.read.map((field) => state[field])));
    let upshots = this.#byValues.get(values());
    if (upshots) return upshots;
    for (const [role, overlay] of this.#overlays.entries()) overlay.layOn(figures[role] as Figure);
    upshots = this.#walk(this.#run, []);
    // A longer list of fields makes longer keys, so what was solved under the shorter one is never found again.
    this.#byValues.set(values(), upshots);
    return upshots;
  }

  takeStep<Input, Result>(rule: StepRule<Input, Result>, input: Input): Result {
    // Replaying a path needs no odds, and so no look through the input.
    const { changes, result, figures } = this.#ask(() => {
      const cast = figuresIn(input);
      const { values, chances } = this.#solver.upshots(rule, input, cast);
      return { chances, values: values.map(({ changes, result }) => ({ changes, result, figures: cast })) };
    });
    for (const [role, changed] of changes.entries()) Object.assign((figures[role] as Figure).state, changed);
    return result;
  }

  sumUp<Result>(part: () => Result): Result {
    const { changes, result } = this.#ask(() =>
      this.#walk(
        part,
        this.#overlays.map((overlay) => overlay.changes),
      ),
    );
    this.#restore(changes);
    return result;
  }

  #ask<T>(odds: () => Distribution<T>): T {
    return this.chance.ask({ odds } as Question<T>);
  }

  #restore(changes: readonly (Partial<State> | undefined)[]): void {
    for (const [role, overlay] of this.#overlays.entries()) {
      const changed = changes[role];
      overlay.changes = changed && changed !== UNCHANGED ? Object.assign({}, changed) : undefined;
    }
  }

  #walk<Result>(run: () => Result, from: readonly (Partial<State> | undefined)[]): Distribution<Upshot<Result>> {
    const outer = this.#walking;
    const upshots = new Tally<Upshot<Result>>();
    walk(
      ({ chance }) => {
        this.#walking = chance;
        this.#restore(from);
        return run();
      },
      this.choices,
      (result, chance) =>
        upshots.add({ result, changes: this.#overlays.map(({ changes }) => changes ?? UNCHANGED) }, chance),
      this.#solver.slight && 1,
      this.#solver.slight,
    );
    this.#walking = outer;
    return upshots;
  }
}

/** Exact odds of steps. Each, and each step inside it, is solved once for the values of the fields that it reads. */
export class Solver {
  readonly choices: Choices;
  readonly slight: number;
  readonly #solvings = new Map<unknown, Map<string, Solving>>();

  /** Branches less likely than `slight` are left out, for a caller that needs only rough odds. */
  constructor(choices: Choices, slight = 0) {
    this.choices = choices;
    this.slight = slight;
  }

  /** The figures are left as they are. Those with the same id must have the same sheet. */
  upshots<Input, Result>(
    rule: StepRule<Input, Result>,
    input: Input,
    figures = figuresIn(input),
  ): Distribution<Upshot<Result>> {
    const solving = interned(
      interned(this.#solvings, rule, () => new Map<string, Solving>()),
      `${figures.map(({ id }) => id)} ${shapeOf(input, figures)}`,
      () => new Solving(this, rule as StepRule<unknown, unknown>, input, figures),
    );
    return solving.upshotsFor(figures) as Distribution<Upshot<Result>>;
  }
}
