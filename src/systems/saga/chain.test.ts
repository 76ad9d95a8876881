import fc from "fast-check";
import { expect, test } from "vitest";
import { each, Tally } from "../../chance/distribution.ts";
import { auraOf, cardOf, FATE_DECK, type Suit } from "./cards.ts";
import { chainOdds } from "./chain.ts";

test("the Fate Deck has 82 cards", () => {
  expect(new Set(FATE_DECK).size).toBe(82);
  expect(FATE_DECK.filter((id) => cardOf(id).suit === "dragons")).toHaveLength(10);
});

test.each(["5-swords", "5 of Swords", " 5 SWORD ", "5swords"])("%s is read as a card", (text) => {
  expect(cardOf(text).id).toBe("5-swords");
});

test.each(["10-swords", "0-moons", "11-dragons", "5-spades", "swords", "__proto__"])("%s is no card", (text) => {
  expect(() => cardOf(text)).toThrow(/no card/);
});

test("auras go by value", () => {
  const auras = ["3-orbs", "4-orbs", "6-orbs", "7-orbs", "1-dragons"].map((id) => auraOf(cardOf(id)));
  expect(auras).toEqual(["white", "red", "red", "black", "black"]);
});

/** Follows every order in which the cards could come. */
function byEveryOrder(unseen: string[], depth: number, discards: string[], suits: Suit[]) {
  const totals = new Tally<number>();
  const turn = (pile: string[], left: number, next: string[], total: number, chance: number) => {
    if (left === 0 && next.length === 0) totals.add(total, chance);
    else if (left === 0) turn(next, next.length, [], total, chance);
    else
      for (const { id, suit, value } of pile.map(cardOf)) {
        const rest = pile.filter((other) => other !== id);
        if (suits.includes(suit)) turn(rest, left - 1, next, total + value, chance / pile.length);
        else totals.add(total + value, chance / pile.length);
      }
  };
  turn(unseen, depth, discards, 0, 1);
  return totals;
}

test("counting subsets agrees with following every order, through a reshuffle too", () => {
  const few = FATE_DECK.filter((id) => /swords|helms|[12]-dragons/.test(id));
  fc.assert(
    fc.property(
      fc.shuffledSubarray(few, { maxLength: 7 }),
      fc.nat(7),
      fc.nat(7),
      fc.boolean(),
      (cards, cut, deep, both) => {
        const [unseen, discards] = [cards.slice(0, cut), cards.slice(cut)];
        const depth = Math.min(deep, unseen.length);
        const suits: Suit[] = both ? ["swords", "helms"] : ["swords"];
        const [odds, expected] = [
          chainOdds({ unseen, depth, discards }, suits),
          byEveryOrder(unseen, depth, discards, suits),
        ];
        expect(odds.values).toHaveLength(expected.values.length);
        each(expected, (total, chance) => expect(odds.chances[odds.values.indexOf(total)]).toBeCloseTo(chance, 12));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
