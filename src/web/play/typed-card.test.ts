import { expect, test } from "vitest";
import { CARDS } from "../../systems/swade/cards.ts";
import { cardsMeant } from "./typed-card.ts";

test.each([
  ["ks", ["K-spades"]],
  ["10 H", ["10-hearts"]],
  ["Queen of d", ["Q-diamonds"]],
  ["rj", ["red-joker"]],
  ["joker", ["black-joker", "red-joker"]],
  ["1s", []],
])("%s", (typed, cards) => expect(cardsMeant(typed, CARDS)).toEqual(cards));

test("every card can be typed in as its rank and its suit's first letter", () => {
  for (const card of CARDS.slice(0, 52)) expect(cardsMeant(card.replace(/-(.).*/, "$1"), CARDS)).toEqual([card]);
});
