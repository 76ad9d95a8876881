import type { Use } from "../../chance/chance.ts";
import type { Choices } from "../../chance/choices.ts";
import { type Distribution, Tally } from "../../chance/distribution.ts";
import { walk } from "../../chance/explore.ts";
import type { Stepping, StepRule } from "../../rulebook/step.ts";
import { Figure } from "../../systems/swade/figure.ts";
import type { State } from "../../systems/swade/state.ts";
import { figuresIn, recast, shapeOf } from "./recast.ts";

/** One way that a step can go: the fields that it sets, for each figure in the order that its input names them. */
export interface Upshot<Result> {
  readonly changes: readonly Partial<State>[];
  readonly result: Result;
}

interface Solved {
  /** Every field that the step has been seen to read, for each figure. */
  readonly fields: Set<keyof State>[];
  readonly byValues: Map<string, Distribution<Upshot<unknown>>>;
}

/** A figure's state with changes laid over it, which notes each field that is read from underneath. */
function overlay(state: State, changes: Partial<State>, read: Set<keyof State>): State {
  return new Proxy(state, {
    get(_, field: keyof State) {
      if (field in changes) return changes[field];
      read.add(field);
      return state[field];
    },
    set: (_, field, value) => Reflect.set(changes, field, value),
  });
}

/** Exact odds of steps. Each, and each step inside it, is solved once for the values of the fields that it reads. */
export class Solver {
  readonly #choices: Choices;
  readonly #solved = new Map<unknown, Map<string, Solved>>();

  constructor(choices: Choices) {
    this.#choices = choices;
  }

  /** The figures are left as they are. Those with the same id must have the same sheet. */
  upshots<Input, Result>(rule: StepRule<Input, Result>, input: Input): Distribution<Upshot<Result>> {
    const figures = figuresIn(input);
    const byInput = this.#solved.get(rule) ?? new Map<string, Solved>();
    const key = `${figures.map(({ id }) => id)} ${shapeOf(input, figures)}`;
    const solved = byInput.get(key) ?? { fields: figures.map(() => new Set<keyof State>()), byValues: new Map() };
    this.#solved.set(rule, byInput.set(key, solved));
    const { fields, byValues } = solved;
    const values = (): string =>
      JSON.stringify(figures.map(({ state }, role) => Array.from(fields[role] ?? [], (field) => state[field])));
    const known = byValues.get(values());
    if (known) return known as Distribution<Upshot<Result>>;

    const upshots = new Tally<Upshot<Result>>();
    walk(
      (use) => {
        const changes = figures.map((): Partial<State> => ({}));
        const doubles = figures.map(
          (self, role) =>
            new Figure(
              self,
              self.sheet,
              overlay(self.state, changes[role] as Partial<State>, fields[role] as Set<keyof State>),
              self.rules,
            ),
        );
        return {
          changes,
          result: rule(
            this.#stepping(use),
            recast(input, (figure) => doubles[figures.indexOf(figure)]),
          ),
        };
      },
      this.#choices,
      (upshot, chance) => upshots.add(upshot, chance),
    );
    // A longer list of fields makes longer keys, so what was solved under the shorter one is never found again.
    byValues.set(values(), upshots);
    return upshots;
  }

  #stepping(use: Use): Stepping {
    return {
      ...use,
      sumUp: (part) => part(),
      takeStep: <Input, Result>(rule: StepRule<Input, Result>, input: Input): Result => {
        const figures = figuresIn(input);
        const { changes, result } = use.chance.ask<Upshot<Result>>({
          odds: () => this.upshots(rule, input),
          play: () => ({ changes: [], result: rule(use, input) }),
        });
        for (const [role, changed] of changes.entries()) Object.assign((figures[role] as Figure).state, changed);
        return result;
      },
    };
  }
}
