import { onBudget } from "../../chance/budget.ts";
import { at, sum, times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { CARDS } from "../../systems/swade/cards.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { needsShuffle, takeCard } from "../../systems/swade/initiative.ts";
import { endTurn, startTurn } from "../../systems/swade/turn.ts";
import { interned } from "../steps/known-states.ts";
import { BOTH_FALL, ENDS, type Move, moved, Pairs, type Spread } from "./duel-states.ts";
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
const UNDECIDED = 1e-11;
const SIDES = [0, 1];

/** By the cards left in the deck, both Jokers among them. */
type Decks = ReadonlyMap<number, Spread>;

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

/** Plays one round from every depth of the deck, and gives the depths for the next. */
function roundOf(pairs: Pairs, encounter: Encounter): (decks: Decks) => Decks {
  const options = plainAttack(0, encounter.light);
  const self = (actor: Figure): Figure => actor;
  const turns = SIDES.map((side) =>
    pairs.move(
      pairs.part(side, startTurn, self),
      pairs.part(side, strike, (actor, target) => ({ actor, targets: [target], options, modifiers: [] })),
      pairs.part(side, endTurn, self),
    ),
  );
  const deal = (...jokers: boolean[]): Move =>
    pairs.move(
      ...jokers.map((joker, side) => pairs.part(side, (use, figure: Figure) => takeCard(use, figure, joker), self)),
    );
  const stay = pairs.move();
  const [noJoker, bothJokers, oneJoker] = [
    deal(false, false),
    deal(true, true),
    [deal(true, false), deal(false, true)],
  ];
  const act = (spread: Spread, first: number, weight: number, into: Spread): Spread =>
    moved(moved(spread, at(turns, first), weight), at(turns, 1 - first), 1, into);

  return (decks) => {
    const next = new Map<number, Spread>([[CARDS.length, []]]);
    const [one, both]: [Spread, Spread] = [[], []];
    for (const [left, spread] of decks) {
      const deals = left * (left - 1);
      const into = interned(next, needsShuffle(false, left - 2, 2) ? CARDS.length : left - 2, (): Spread => []);
      for (const first of SIDES) act(spread, first, ((left - 2) * (left - 3)) / deals / 2, into);
      moved(spread, stay, (2 * (left - 2)) / deals, one);
      moved(spread, stay, 2 / deals, both);
    }
    const afterJokers: Spread = [];
    for (const side of SIDES) {
      act(moved(one, at(oneJoker, side)), side, 1, afterJokers);
      act(moved(both, bothJokers), side, 1 / 2, afterJokers);
    }
    moved(afterJokers, noJoker, 1, next.get(CARDS.length));
    return next;
  };
}

/** The exact odds of a duel under plain tactics: every pair of states, at every depth of the deck, round by round. */
export function solveDuel(encounter: Encounter, rules: Rules): ExactReport {
  const pairs = new Pairs(duellistsOf(encounter, rules), rules);
  const playRound = roundOf(pairs, encounter);
  const ends = [0, 0, 0];
  const endedIn = [0];
  let decks: Decks = new Map([[CARDS.length, times(pairs.start + 1, (pair) => Number(pair === pairs.start))]]);
  let open = 1;
  onBudget(() => {
    while (endedIn.length <= MOST_ROUNDS && open > UNDECIDED) {
      decks = playRound(decks);
      const before = sum(ends);
      for (const spread of decks.values()) {
        for (const end of ends.keys()) ends[end] = at(ends, end) + (spread[end] ?? 0);
        spread.fill(0, 0, ENDS);
      }
      endedIn.push(sum(ends) - before);
      open = sum([...decks.values()].map(sum));
    }
  });
  const undecided = open > UNDECIDED ? open : 0;
  return {
    exact: true,
    sides: encounter.sides.map(({ name }, side) => ({
      name,
      win: at(ends, side),
      low: at(ends, side),
      high: at(ends, side),
    })),
    draws: at(ends, BOTH_FALL) + undecided,
    rounds: roundsFrom(endedIn.with(-1, at(endedIn, endedIn.length - 1) + undecided)),
  };
}
