import type { Use } from "../../chance/chance.ts";
import { chanceOf, type Distribution, mean } from "../../chance/distribution.ts";
import { type Modifier, modifierTerms, totalOf } from "../../chance/modifier.ts";
import { type Named, type Part, secretOf, verdict } from "../../chance/story.ts";
import { ABILITIES, type Ability, SUIT_OF } from "./abilities.ts";
import { cardOf, cardTerm, kindredSuits, type Suit, type TrumpSuit, titled } from "./cards.ts";
import { type Chain, chainOdds, type Outlook, turnChain } from "./chain.ts";
import type { Piles } from "./deck.ts";
import type { Rung, Setting } from "./setting.ts";

/** Everything about an action but the card that will be played for it. */
export interface Test {
  readonly who?: Named;
  /** The ability and its score. A wound is paid with the card alone. */
  readonly ability?: Modifier;
  readonly modifiers: readonly Modifier[];
  readonly trumps: readonly Suit[];
  /** The parts of the number to reach. */
  readonly difficulty: readonly Modifier[];
}

export interface Result {
  readonly total: number;
  readonly target: number;
  readonly success: boolean;
  readonly mishap: boolean;
  /** What the cards turned by trumps added. */
  readonly turned: number;
}

/** House rules 4 and 5: one double trump adds the sister suit, two add all of the type, and anathema allows none. */
export function trumpsFor(suit: TrumpSuit, doubleTrumps = 0, anathema = false): Suit[] {
  if (anathema) return [];
  return kindredSuits(suit, doubleTrumps === 0 ? 1 : doubleTrumps === 1 ? 2 : 4);
}

/** House rule 6: a rung of the ladder, plus the opposing ability or a flat sum when there is none. */
export function difficultyOf({ ladder }: Setting, rung: Rung, opposed?: Modifier): Modifier[] {
  return [{ label: titled(rung), value: ladder[rung] }, opposed ?? { label: "unopposed", value: ladder.unopposed }];
}

/** Such as "Average 6 + Physique 20". */
export function difficultyText(difficulty: readonly Modifier[]): string {
  if (difficulty.length === 1) return difficulty[0]?.label ?? "";
  return difficulty
    .filter(({ value }, place) => value !== 0 || place === 0)
    .map(({ label, value }, place) => `${place === 0 ? "" : value < 0 ? "− " : "+ "}${label} ${Math.abs(value)}`)
    .join(" ");
}

export const opposedBy = (score: number | undefined): Modifier | undefined =>
  score === undefined ? undefined : { label: "opposed", value: score };

/** An action by a bare score, with no sheet behind it. */
export interface ActionTerms {
  readonly ability: number;
  readonly suit: TrumpSuit;
  readonly difficulty: Rung;
  readonly opposed?: number;
  readonly doubleTrumps?: number;
  readonly anathema?: boolean;
}

export function actionTest(setting: Setting, terms: ActionTerms): Test {
  const ability = ABILITIES.find((each) => SUIT_OF[each] === terms.suit) as Ability;
  return {
    ability: { label: titled(ability), value: terms.ability },
    modifiers: [],
    trumps: trumpsFor(terms.suit, terms.doubleTrumps, terms.anathema),
    difficulty: difficultyOf(setting, terms.difficulty, opposedBy(terms.opposed)),
  };
}

export const isTrump = (test: Test, card: string): boolean => test.trumps.includes(cardOf(card).suit);

/** The total before any card is turned. */
export const sureTotal = (test: Test, card: string): number =>
  (test.ability?.value ?? 0) + totalOf(test.modifiers) + cardOf(card).value;

/** Paying for a wound is no action, so a Dragon is safe there. */
const risksMishap = (test: Test, card: string): boolean =>
  test.ability !== undefined && cardOf(card).suit === "dragons";

function resultOf(test: Test, card: string, turned: number): Result {
  const [total, target] = [sureTotal(test, card) + turned, totalOf(test.difficulty)];
  const success = total >= target;
  return { total, target, success, mishap: !success && risksMishap(test, card), turned };
}

/** The words around a played card in the log. */
export interface Telling {
  readonly opening: Part;
  /** In place of "failure" and "success". */
  readonly verdicts?: readonly [string, string];
}

const NO_CHAIN: Chain = { total: 0, cards: [] };

/** Plays a card that has left its hand, turns its trumps, and discards them all. */
export function playCard(use: Use, piles: Piles, test: Test, card: string, telling: Telling): Result {
  const chain = isTrump(test, card) ? turnChain(use, piles, test.trumps, { what: "a trump", who: test.who }) : NO_CHAIN;
  piles.discards.push(card, ...chain.cards);
  const result = resultOf(test, card, chain.total);
  use.story?.tell(telling.opening, ":", sumTerms(test, card, chain, result), ":", verdictOf(result, telling));
  return result;
}

function sumTerms({ ability, modifiers, difficulty }: Test, card: string, chain: Chain, result: Result): Part {
  return [
    ability && `${ability.label} ${ability.value} +`,
    cardTerm(card),
    chain.cards.length > 0 && ["trump", chain.cards.map((turned) => ["+", cardTerm(turned)])],
    modifierTerms(modifiers),
    "=",
    { kind: "total", text: String(result.total) },
    secretOf(
      difficulty.map((part) => part.secretOf),
      `vs ${result.target} (${difficultyText(difficulty)})`,
    ),
  ];
}

function verdictOf({ success, mishap }: Result, { verdicts = ["failure", "success"] }: Telling): Part {
  if (success) return verdict(verdicts[1], "good");
  return verdict(mishap ? `${verdicts[0]}, and a mishap` : verdicts[0], "bad");
}

/** What a card would do if it were played. */
export interface Prospect {
  readonly card: string;
  readonly trump: boolean;
  /** The total before any card is turned. */
  readonly least: number;
  readonly meanTotal: number;
  readonly success: number;
  readonly mishap: number;
}

const NOTHING_TURNED: Distribution<number> = { values: [0], chances: [1] };

export function prospectOf(test: Test, card: string, outlook: Outlook): Prospect {
  const trump = isTrump(test, card);
  const chain = trump ? chainOdds(outlook, test.trumps) : NOTHING_TURNED;
  const chance = (holds: (result: Result) => boolean): number => {
    const happens = (turned: number): boolean => holds(resultOf(test, card, turned));
    // Rounding must not make a certainty look like a risk.
    return chain.values.every(happens) ? 1 : chanceOf(chain, happens);
  };
  const least = sureTotal(test, card);
  return {
    card,
    trump,
    least,
    meanTotal: least + mean(chain, (turned) => turned),
    success: chance(({ success }) => success),
    mishap: chance(({ mishap }) => mishap),
  };
}
