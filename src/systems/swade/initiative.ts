import type { Use } from "../../chance/chance.ts";
import { isJoker, pipsOf } from "./cards.ts";
import type { Figure } from "./figure.ts";
import { JOKER } from "./vocabulary/moments.ts";
import { keepsLowestCard, redrawsUpTo } from "./vocabulary/parameters.ts";
import { CARDS_DRAWN } from "./vocabulary/stats.ts";

/** How a figure draws its Action Card. */
export interface CardHabit {
  readonly cards: number;
  readonly keepsLowest: boolean;
  readonly redrawsUpTo: number;
}

export const ONE_CARD: CardHabit = { cards: 1, keepsLowest: false, redrawsUpTo: 0 };

export function cardHabit(self: Figure): CardHabit {
  if (self.state.incapacitated) return ONE_CARD;
  return {
    cards: 1 + self.sum(CARDS_DRAWN),
    keepsLowest: self.setting(keepsLowestCard),
    redrawsUpTo: self.setting(redrawsUpTo),
  };
}

/** The card that a figure acts on. Extra cards are drawn before any low one is redrawn. */
export function drawActionCard(deck: { draw(): number }, habit: CardHabit): number {
  let kept = deck.draw();
  for (let drawn = 1; drawn < habit.cards; drawn++) {
    const card = deck.draw();
    kept = habit.keepsLowest && !isJoker(card) && !isJoker(kept) ? Math.min(kept, card) : Math.max(kept, card);
  }
  while (pipsOf(kept) <= habit.redrawsUpTo) kept = deck.draw();
  return kept;
}

export const needsShuffle = (jokerDealt: boolean, left: number, needed: number): boolean => jokerDealt || left < needed;

/** Gives a figure what comes with this round's card, or takes away what came with the last. */
export function takeCard(use: Use, self: Figure, joker: boolean): void {
  self.state.joker = joker;
  if (joker) self.announce(use, JOKER);
}
