import type { Use } from "../../../chance/chance.ts";
import { Tally } from "../../../chance/distribution.ts";
import { at, sum } from "../../../chance/lists.ts";
import { type Named, verdict } from "../../../chance/story.ts";
import { CARDS, cardTerm, cardValue, isJoker, suitOf } from "../cards.ts";

/** All that a scene's odds need to know of an Action Card. */
export const OMENS = ["club", "joker", "plain"] as const;
export type CardOmen = (typeof OMENS)[number];

/** How many cards of each omen a deck holds. */
export const FULL_DECK: readonly number[] = [13, 2, 39];

export const omenOf = (card: number): CardOmen =>
  isJoker(card) ? "joker" : suitOf(card) === "clubs" ? "club" : "plain";

/** Draws an Action Card from a deck with these counts. In play, `dealt` holds the cards that are out of it. */
export function drawOmen(use: Use, who: Named, deck = FULL_DECK, dealt = new Set<string>()): CardOmen {
  return use.chance.ask({
    odds() {
      const omens = new Tally<CardOmen>();
      for (const [place, omen] of OMENS.entries()) omens.add(omen, at(deck, place) / sum(deck));
      return omens;
    },
    play(source) {
      if (sum(deck) === CARDS.length) dealt.clear();
      const id = source.draw({ what: "an Action Card", who, from: CARDS.filter((card) => !dealt.has(card)) });
      const omen = omenOf(cardValue(id));
      dealt.add(id);
      use.story?.tell(
        who,
        "is dealt",
        cardTerm(cardValue(id)),
        omen === "club" && [":", verdict("a Complication", "bad")],
      );
      return omen;
    },
  });
}

export function omenFor(
  { hand }: { readonly hand: readonly { readonly holder: string; readonly card: number }[] },
  holder: string | undefined,
): CardOmen {
  const held = hand.find((each) => each.holder === holder);
  return held ? omenOf(held.card) : "plain";
}
