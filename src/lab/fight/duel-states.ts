import { spend } from "../../chance/budget.ts";
import { usualChoices } from "../../chance/choices.ts";
import { type Distribution, each, Tally } from "../../chance/distribution.ts";
import { at } from "../../chance/lists.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { StepRule } from "../../rulebook/step.ts";
import { Figure } from "../../systems/swade/figure.ts";
import type { State } from "../../systems/swade/state.ts";
import { interned } from "../steps/known-states.ts";
import { figuresIn } from "../steps/recast.ts";
import { Solver } from "../steps/solver.ts";
import type { Fighter } from "./fighter.ts";

/** The chance of each pair of states, by the pair's number. The first three are the ends of the duel. */
export type Spread = number[];
const [FIRST_WINS, SECOND_WINS] = [0, 1];
export const [BOTH_FALL, ENDS] = [2, 3];

/** Where a pair of states can go. */
export type Move = (pair: number) => Distribution<number>;

type Pair = readonly Figure[];
type Part = (pair: Pair) => Distribution<Pair>;

const NEGLIGIBLE = 1e-17;
const [MOVE_WORK, PAIR_WORK] = [4, 20_000];

const isDown = ({ state }: Figure): boolean => state.incapacitated;

/** Numbers the pairs of states that a duel reaches between turns. */
export class Pairs {
  readonly start: number;
  readonly #rules: Rules;
  readonly #solver = new Solver(usualChoices);
  readonly #figures = new Map<string, Figure>();
  readonly #changed = new Map<object, Map<Figure, Figure>>();
  readonly #numbers = new Map<Figure, Map<Figure, number>>();
  readonly #pairs: Pair[] = [[], [], []];

  constructor(duellists: readonly Fighter[], rules: Rules) {
    this.#rules = rules;
    this.start = this.#numberOf(duellists.map((self) => this.#figureIn(self, self.start)));
  }

  /** A step by one of the two. */
  part<Input>(side: number, rule: StepRule<Input, unknown>, inputOf: (actor: Figure, target: Figure) => Input): Part {
    return (pair) => {
      const input = inputOf(at(pair, side), at(pair, 1 - side));
      const cast = figuresIn(input);
      const { values, chances } = this.#solver.upshots(rule, input);
      return {
        chances,
        values: values.map(({ changes }) => pair.map((self) => this.#after(self, changes[cast.indexOf(self)]))),
      };
    };
  }

  /** Steps one after another, until either figure is down. */
  move(...parts: readonly Part[]): Move {
    const known: Distribution<number>[] = [];
    const solve = (number: number): Distribution<number> => {
      const next = new Tally<number>();
      const follow = (pair: Pair, part: number, reach: number): void => {
        if (part === parts.length || pair.some(isDown)) next.add(this.#numberOf(pair), reach);
        else each(at(parts, part)(pair), (after, chance) => follow(after, part + 1, reach * chance));
      };
      spend(PAIR_WORK);
      if (number < ENDS) next.add(number, 1);
      else follow(at(this.#pairs, number), 0, 1);
      while (known.length < number) known.push(undefined as never);
      known[number] = next;
      return next;
    };
    return (number) => known[number] ?? solve(number);
  }

  #after(self: Figure, changes: Partial<State> | undefined): Figure {
    if (!changes) return self;
    return interned(
      interned(this.#changed, changes, () => new Map()),
      self,
      () => this.#figureIn(self, { ...self.state, ...changes }),
    );
  }

  #figureIn(self: Fighter | Figure, state: State): Figure {
    return interned(
      this.#figures,
      self.id + JSON.stringify(Object.values(state)),
      () => new Figure(self, self.sheet, state, this.#rules),
    );
  }

  #numberOf(pair: Pair): number {
    const [first, second] = pair as [Figure, Figure];
    if (isDown(first)) return isDown(second) ? BOTH_FALL : SECOND_WINS;
    if (isDown(second)) return FIRST_WINS;
    return interned(
      interned(this.#numbers, first, () => new Map()),
      second,
      () => this.#pairs.push(pair) - 1,
    );
  }
}

/** Adds to `into` where a spread goes by a move, so weighted. */
export function moved(spread: Spread, move: Move, weight = 1, into: Spread = []): Spread {
  let work = spread.length;
  for (let pair = 0; pair < spread.length; pair++) {
    const reach = (spread[pair] as number) * weight;
    if (reach < NEGLIGIBLE) continue;
    const { values, chances } = move(pair);
    work += values.length;
    for (let place = 0; place < values.length; place++) {
      const to = values[place] as number;
      while (into.length <= to) into.push(0);
      into[to] = (into[to] as number) + reach * (chances[place] as number);
    }
  }
  spend(work * MOVE_WORK);
  return into;
}
