import { times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Term } from "../../chance/story.ts";

/** The suits that can be trump. Each pair is two sister suits; the first four are physical and the rest mental. */
export const TRUMP_SUITS = ["shields", "arrows", "helms", "swords", "moons", "orbs", "hearts", "crowns"] as const;
export const SUITS = [...TRUMP_SUITS, "dragons"] as const;

export type TrumpSuit = (typeof TRUMP_SUITS)[number];
export type Suit = (typeof SUITS)[number];

export interface Card {
  /** Such as "5-swords". */
  readonly id: string;
  readonly suit: Suit;
  readonly value: number;
}

const CARDS: ReadonlyMap<string, Card> = new Map(
  SUITS.flatMap((suit) =>
    times(suit === "dragons" ? 10 : 9, (place): [string, Card] => {
      const id = `${place + 1}-${suit}`;
      return [id, { id, suit, value: place + 1 }];
    }),
  ),
);

export const FATE_DECK: readonly string[] = [...CARDS.keys()];

/** A card by its id, or as people write it: "5 of Swords", "5 sword". */
export function cardOf(text: string): Card {
  const exact = CARDS.get(text);
  if (exact) return exact;
  const [, value, suit] = /^(\d+)[\s_-]*(?:of[\s_-]+)?([a-z]+?)s?$/.exec(text.trim().toLowerCase()) ?? [];
  return (
    CARDS.get(`${value}-${suit}s`) ??
    refuse(
      `There is no card "${text}" in the Fate Deck. Write one as 5-swords: 1 to 9 of ${TRUMP_SUITS.join(", ")}, or 1 to 10 of dragons.`,
    )
  );
}

/** Cards that must all be different, as ids. */
export function distinctCards(texts: readonly string[]): string[] {
  const ids = texts.map((text) => cardOf(text).id);
  const twice = ids.find((id, place) => ids.indexOf(id) !== place);
  return twice ? refuse(`The deck has only one ${cardName(twice)}, and it is named twice.`) : ids;
}

/** The `size` suits that belong with this one: itself, it and its sister, or all four of its type. */
export function kindredSuits(suit: TrumpSuit, size: 1 | 2 | 4): TrumpSuit[] {
  const first = Math.floor(TRUMP_SUITS.indexOf(suit) / size) * size;
  return TRUMP_SUITS.slice(first, first + size);
}

export type Aura = "white" | "red" | "black";

/** A card as an oracle: white is good, red neutral and black bad. A Dragon bodes ill. */
export function auraOf({ suit, value }: Card): Aura {
  if (suit === "dragons" || value > 6) return "black";
  return value > 3 ? "red" : "white";
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "very-hard" is "Very Hard". */
export const titled = (word: string): string =>
  word.includes("-") ? word.split("-").map(capitalised).join(" ") : capitalised(word);

export function cardName(id: string): string {
  const { value, suit } = cardOf(id);
  return `${value} of ${titled(suit)}`;
}

/** Marks a card in the log as the Fate Deck's, since playing cards have Hearts too. */
export const FATE_MARK = "fate:";

export const cardTerm = (id: string): Term => ({ kind: "card", text: `[${cardName(id)}]`, card: FATE_MARK + id });
