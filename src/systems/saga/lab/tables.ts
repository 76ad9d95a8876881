import { sum, times } from "../../../chance/lists.ts";
import { totalOf } from "../../../chance/modifier.ts";
import { type ActionTerms, actionTest, type Prospect, prospectOf, type Test } from "../action.ts";
import { FATE_DECK, type TrumpSuit } from "../cards.ts";
import { knownDeck } from "../chain.ts";
import { deckWithout } from "../deck.ts";
import { ORIGINAL_LADDER, RUNGS, type Rung, type Setting, USUAL_SETTING } from "../setting.ts";

/** An action's terms, for any ability: all suits behave alike. */
export type Conditions = Omit<ActionTerms, "ability" | "suit">;

const SUIT: TrumpSuit = "swords";
const OFF_SUIT: TrumpSuit = "moons";

const fromFullDeck = (test: Test, card: string): Prospect => prospectOf(test, card, knownDeck(deckWithout(card)));

export interface ChanceRow {
  readonly ability: number;
  /** The chance with each card from 1 to 9. */
  readonly trump: readonly number[];
  readonly plain: readonly number[];
}

/** The chance of success for every ability from 1 to 10 with every card. */
export function chanceTable(
  conditions: Conditions,
  setting: Setting = USUAL_SETTING,
): { target: number; rows: ChanceRow[] } {
  const testAt = (ability: number): Test => actionTest(setting, { ...conditions, ability, suit: SUIT });
  const rows = times(10, (place) => {
    const test = testAt(place + 1);
    const cards = (suit: TrumpSuit): number[] =>
      times(9, (value) => fromFullDeck(test, `${value + 1}-${suit}`).success);
    return { ability: place + 1, trump: cards(SUIT), plain: cards(OFF_SUIT) };
  });
  return { target: totalOf(testAt(0).difficulty), rows };
}

/**
 * The chance with the best card of a hand dealt at random. The card ranked i is the best when it is dealt and the
 * rest of the hand comes from below it. Trumps are turned from all the other 81 cards.
 */
export function bestOfHand(test: Test, size: number): number {
  const chances = FATE_DECK.map((card) => fromFullDeck(test, card).success).sort((one, other) => other - one);
  let noneBetter = 1;
  return sum(
    chances.map((chance, rank) => {
      const isBest = noneBetter * Math.min(1, size / (chances.length - rank));
      noneBetter -= isBest;
      return isBest * chance;
    }),
  );
}

export interface Standing {
  readonly target: number;
  readonly chance: number;
}

export interface LadderRow {
  readonly rung: Rung;
  readonly house: Standing;
  readonly original: Standing;
}

export interface LadderQuestion extends Omit<ActionTerms, "difficulty" | "suit"> {
  /** The size of the hand whose best card is played. */
  readonly hand: number;
}

/** Each rung of the ladder in force beside the same rung of the base game's. */
export function compareLadders(question: LadderQuestion, setting: Setting = USUAL_SETTING): LadderRow[] {
  const on = (ladder: Setting["ladder"], difficulty: Rung): Standing => {
    const test = actionTest({ ...setting, ladder }, { ...question, suit: SUIT, difficulty });
    return { target: totalOf(test.difficulty), chance: bestOfHand(test, question.hand) };
  };
  return RUNGS.map((rung) => ({ rung, house: on(setting.ladder, rung), original: on(ORIGINAL_LADDER, rung) }));
}
