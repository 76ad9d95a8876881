import { at } from "../../chance/lists.ts";
import type { Term } from "../../chance/story.ts";

const SUITS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" } as const;
const PIPS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

export type Suit = keyof typeof SUITS;

/** The ids of the Action Deck. A card's place in this list is its value: the higher acts first. */
export const CARDS: readonly string[] = [
  ...PIPS.flatMap((pips) => Object.keys(SUITS).map((suit) => `${pips}-${suit}`)),
  "black-joker",
  "red-joker",
];

export const cardValue = (id: string): number => CARDS.indexOf(id);

export const isJoker = (card: number): boolean => card >= 52;

/** 2 for a Two, up to 14 for an Ace and 15 for a Joker. */
export const pipsOf = (card: number): number => 2 + (card >> 2);

export const suitOf = (card: number): Suit | undefined =>
  isJoker(card) ? undefined : (at(Object.keys(SUITS), card % 4) as Suit);

export function cardTerm(card: number): Term {
  const suit = suitOf(card);
  return { kind: "card", card: at(CARDS, card), text: suit ? `${PIPS[card >> 2]}${SUITS[suit]}` : "Joker" };
}
