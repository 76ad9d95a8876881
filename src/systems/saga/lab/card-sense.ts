import { chanceOf } from "../../../chance/distribution.ts";
import { sum, times } from "../../../chance/lists.ts";
import { totalOf } from "../../../chance/modifier.ts";
import { isTrump, sureTotal, type Test, trumpsFor } from "../action.ts";
import { cardOf, FATE_DECK } from "../cards.ts";
import { chainOdds, knownDeck } from "../chain.ts";
import { best } from "../fight/field.ts";
import type { Hero } from "../state.ts";

const tails = new Map<number, readonly number[]>();

/** The chance that trumps add at least each amount, from a full deck: a simulated player does not count cards. */
function tailFor(suits: number): readonly number[] {
  const known = tails.get(suits);
  if (known) return known;
  const chain = chainOdds(knownDeck({ deck: [...FATE_DECK], discards: [] }), trumpsFor("swords", Math.log2(suits)));
  const tail = times(60, (needed) => chanceOf(chain, (turned) => turned >= needed));
  tails.set(suits, tail);
  return tail;
}

export function likelihood(test: Test, card: string): number {
  const needed = totalOf(test.difficulty) - sureTotal(test, card);
  if (needed <= 0) return 1;
  return isTrump(test, card) ? (tailFor(test.trumps.length)[needed] ?? 0) : 0;
}

/** The likeliest card and, of two much alike, the lower: high cards are kept for wounds. A Dragon that would fail is kept too. */
export function cardToPlay({ hand }: Hero, test: Test, dealsDamage = false): string {
  const merit = (card: string): number => {
    const [chance, { value, suit }] = [likelihood(test, card), cardOf(card)];
    const moreDamage = dealsDamage && isTrump(test, card) ? 0.3 * chance : 0;
    return chance + moreDamage - 0.01 * value - (suit === "dragons" ? 0.3 * (1 - chance) : 0);
  };
  return best(hand, merit) as string;
}

/** The lowest card that should cover a wound, or else the one that covers most of it. */
export function cardToPay(hero: Hero, test: Test): string {
  const card = cardToPlay(hero, test);
  if (likelihood(test, card) >= 0.5) return card;
  return best(hero.hand, (each) => sureTotal(test, each) + (isTrump(test, each) ? 5 : 0)) as string;
}

/** Shares a blow out a card's worth at a time, to whoever has most cards to spare. */
export function sharesOf(members: readonly Hero[], damage: number): number[] {
  const purses = members.map(({ hand }) => ({
    share: 0,
    cards: hand.map((card) => cardOf(card).value).sort((a, b) => a - b),
  }));
  for (let left = damage; left > 0; left = damage - sum(purses.map(({ share }) => share))) {
    const purse = best(purses, ({ cards }) => cards.length + (cards.at(-1) ?? 0) / 11) as (typeof purses)[number];
    purse.share += Math.min(left, purse.cards.pop() ?? left);
  }
  return purses.map(({ share }) => share);
}
