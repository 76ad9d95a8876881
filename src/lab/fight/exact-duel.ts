import { onBudget } from "../../chance/budget.ts";
import { at, sum } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { CARDS } from "../../systems/swade/cards.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { needsShuffle, takeCard } from "../../systems/swade/initiative.ts";
import { endTurn, startTurn } from "../../systems/swade/turn.ts";
import { chained, type Move, moved, Pairs, type Spread } from "./duel-states.ts";
import { type Encounter, fightsOf, isPlain, MOST_ROUNDS } from "./encounter.ts";
import type { Fighter } from "./fighter.ts";
import { muster } from "./muster.ts";
import { plainAttack, strike } from "./plain-tactics.ts";
import { type Rounds, roundsFrom, type SideReport } from "./report.ts";
import { Troupe } from "./troupe.ts";

export interface ExactReport {
  readonly exact: true;
  readonly sides: readonly SideReport[];
  readonly draws: number;
  readonly rounds: Rounds;
}

/** The rounds stop when less than this is left to decide. */
const UNDECIDED = 1e-12;

function duellistsOf(encounter: Encounter, rules: Rules): readonly Fighter[] {
  const fight = muster(new Troupe(rules, "direct", isPlain(encounter)), at(fightsOf(encounter), 0));
  if (fight.fighters.length > 2 || encounter.later.length > 0)
    refuse("Exact odds are for one duel, with one figure on each side. Simulate this encounter with --trials.");
  if (!isPlain(encounter))
    refuse("Exact odds need plain tactics. Add --tactics plain, or simulate the duel with --trials.");
  if (fight.happenings.length > 0)
    refuse("Exact odds take no surprise, morale or late arrival. Simulate the duel with --trials.");
  return fight.fighters;
}

/** The exact odds of a duel under plain tactics: every pair of states, at every depth of the deck, round by round. */
export function solveDuel(encounter: Encounter, rules: Rules): ExactReport {
  const duellists = duellistsOf(encounter, rules);
  const pairs = new Pairs(duellists, rules);
  const options = plainAttack(0, encounter.light);
  const turns = [0, 1].map((side) =>
    chained(
      pairs.move(side, startTurn, (actor) => actor),
      pairs.move(side, strike, (actor, target) => ({ actor, targets: [target], options, modifiers: [] })),
      pairs.move(side, endTurn, (actor) => actor),
    ),
  );
  const deal = (jokers: readonly boolean[]): Move =>
    chained(
      ...jokers.map((joker, side) =>
        pairs.move(
          side,
          (use, self: Figure) => takeCard(use, self, joker),
          (actor) => actor,
        ),
      ),
    );
  const [noJoker, bothJokers] = [deal([false, false]), deal([true, true])];
  const oneJoker = [deal([true, false]), deal([false, true])];
  const round = (spread: Spread, first: number, weight: number, into: Spread): Spread =>
    moved(moved(spread, at(turns, first), weight), at(turns, 1 - first), 1, into);

  const ends = [0, 0, 0];
  const endedIn = [0];
  const start: Spread = [];
  start[pairs.numberOf(duellists.map(({ start }) => start))] = 1;
  /** By the cards left, none of them dealt Jokers. */
  let decks = new Map([[CARDS.length, start]]);

  const playRound = (): void => {
    const fresh: Spread = [];
    const next = new Map([[CARDS.length, fresh]]);
    const [ones, both]: [Spread[], Spread] = [[[], []], []];
    for (const [left, spread] of decks) {
      const deals = left * (left - 1);
      const into = needsShuffle(false, left - 2, 2) ? fresh : [];
      if (into !== fresh) next.set(left - 2, into);
      const dealt = moved(spread, noJoker, ((left - 2) * (left - 3)) / deals);
      for (const side of [0, 1]) {
        round(dealt, side, 1 / 2, into);
        moved(spread, at(oneJoker, side), (2 * (left - 2)) / deals, at(ones, side));
      }
      moved(spread, bothJokers, 2 / deals, both);
    }
    for (const side of [0, 1]) {
      round(at(ones, side), side, 1, fresh);
      round(both, side, 1 / 2, fresh);
    }
    const before = sum(ends);
    for (const spread of next.values()) {
      spread.forEach((chance, pair) => {
        const [one, other] = at(pairs.all, pair).map(({ incapacitated }) => incapacitated);
        if (!one && !other) return;
        (ends[one && other ? 2 : Number(one)] as number) += chance;
        spread[pair] = 0;
      });
    }
    endedIn.push(sum(ends) - before);
    decks = next;
  };
  const open = (): number => sum([...decks.values()].map((spread) => sum(Object.values(spread))));
  onBudget(() => {
    do playRound();
    while (endedIn.length <= MOST_ROUNDS && open() > UNDECIDED);
  });

  const undecided = open();
  (endedIn[endedIn.length - 1] as number) += undecided;
  return {
    exact: true,
    sides: encounter.sides.map(({ name }, side) => ({
      name,
      win: at(ends, side),
      low: at(ends, side),
      high: at(ends, side),
    })),
    draws: at(ends, 2) + (undecided > UNDECIDED ? undecided : 0),
    rounds: roundsFrom(endedIn),
  };
}
