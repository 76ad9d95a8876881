import type { Purpose, Use } from "../../chance/chance.ts";
import { drawCard } from "../../chance/draw.ts";
import { cardOf, FATE_DECK } from "./cards.ts";

/** The cards that are in no one's hand. The deck has no order: each draw is a random one of its cards. */
export interface Piles {
  deck: string[];
  discards: string[];
}

export function reshuffle(use: Use, piles: Piles): void {
  piles.deck = piles.deck.concat(piles.discards);
  piles.discards = [];
  use.story?.tell("The discards are shuffled into the Fate Deck.");
}

/** Takes a card off the deck, shuffling the discards first if it has run out. There is none if both are empty. */
export function turnCard(use: Use, piles: Piles, purpose: Purpose): string | undefined {
  if (piles.deck.length === 0) {
    if (piles.discards.length === 0) return undefined;
    reshuffle(use, piles);
  }
  const card = drawCard(use, { what: purpose.what, who: purpose.who, from: piles.deck });
  piles.deck = piles.deck.toSpliced(piles.deck.indexOf(card), 1);
  return card;
}

/** A deck that holds every card but these. */
export function deckWithout(...held: readonly string[]): Piles {
  const ids = held.map((each) => cardOf(each).id);
  return { deck: FATE_DECK.filter((id) => !ids.includes(id)), discards: [] };
}
