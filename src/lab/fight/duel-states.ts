import { spend } from "../../chance/budget.ts";
import { usualChoices } from "../../chance/choices.ts";
import { each } from "../../chance/distribution.ts";
import { at } from "../../chance/lists.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { StepRule } from "../../rulebook/step.ts";
import { Figure } from "../../systems/swade/figure.ts";
import type { State } from "../../systems/swade/state.ts";
import { figuresIn } from "../steps/recast.ts";
import { Solver } from "../steps/solver.ts";
import type { Fighter } from "./fighter.ts";

/** The chance of each pair of states, by the pair's number. */
export type Spread = number[];

/** Where a pair of states can go: numbers and chances, turn about. */
export type Move = (pair: number) => readonly number[];

const NEGLIGIBLE = 1e-17;
const MOVE_WORK = 8;

/** Numbers the pairs of states that a duel reaches. */
export class Pairs {
  readonly #duellists: readonly Fighter[];
  readonly #rules: Rules;
  readonly #solver = new Solver(usualChoices);
  readonly #numbers = new Map<string, number>();
  readonly all: (readonly State[])[] = [];

  constructor(duellists: readonly Fighter[], rules: Rules) {
    this.#duellists = duellists;
    this.#rules = rules;
  }

  numberOf(states: readonly State[]): number {
    const key = JSON.stringify(states.map(Object.values));
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.all.push(states) - 1);
    return this.#numbers.get(key) as number;
  }

  /** A step by one of the two, which is not taken once either is down. */
  move<Input>(side: number, rule: StepRule<Input, unknown>, inputOf: (actor: Figure, target: Figure) => Input): Move {
    const known: number[][] = [];
    const solve = (pair: number): number[] => {
      const states = at(this.all, pair);
      if (states.some(({ incapacitated }) => incapacitated)) return [pair, 1];
      const figures = this.#duellists.map((self, place) => new Figure(self, self.sheet, at(states, place), this.#rules));
      const input = inputOf(at(figures, side), at(figures, 1 - side));
      const cast = figuresIn(input);
      const next: number[] = [];
      each(this.#solver.upshots(rule, input), ({ changes }, chance) =>
        next.push(this.numberOf(figures.map((self) => ({ ...self.state, ...changes[cast.indexOf(self)] }))), chance),
      );
      return next;
    };
    return (pair) => {
      known[pair] ??= solve(pair);
      return known[pair];
    };
  }
}

/** Several moves as one, so that what lies between them is merged once and for all. */
export function chained(...moves: readonly Move[]): Move {
  const known: number[][] = [];
  return (pair) => {
    const start: Spread = [];
    if (!known[pair]) start[pair] = 1;
    known[pair] ??= Object.entries(moves.reduce((spread, move) => moved(spread, move), start)).flatMap(([next, chance]) => [Number(next), chance]);
    return known[pair];
  };
}

export function moved(spread: Spread, move: Move, weight = 1, into: Spread = []): Spread {
  spread.forEach((reach, pair) => {
    if (reach * weight < NEGLIGIBLE) return;
    const next = move(pair);
    spend(next.length * MOVE_WORK);
    for (let place = 0; place < next.length; place += 2) {
      const to = next[place] as number;
      into[to] = (into[to] ?? 0) + reach * weight * (next[place + 1] as number);
    }
  });
  return into;
}

