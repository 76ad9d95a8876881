import type { Command } from "commander";
import { z } from "zod";
import { totalOf } from "../../../chance/modifier.ts";
import { actionTest, prospectOf } from "../../../systems/saga/action.ts";
import { cardName, distinctCards } from "../../../systems/saga/cards.ts";
import { knownDeck } from "../../../systems/saga/chain.ts";
import { deckWithout } from "../../../systems/saga/deck.ts";
import { actionFields } from "../../../systems/saga/procedures/fields.ts";
import { settingOf } from "../../../systems/saga/vocabulary.ts";
import { defineAnswer } from "../../answers.ts";
import { barChart } from "../../layout.ts";

const cards = z.array(z.string().max(40)).max(82);

const input = z.strictObject({
  hand: cards.min(1).describe("The cards in the hand, such as 5-swords,2-moons"),
  ...actionFields,
  discards: cards.default([]).describe("The cards that are known to be in the discard pile"),
});

export function define(command: Command): void {
  defineAnswer(command, "The exact chance of each card in a hand for one action", input, (given, rules) => {
    const seen = distinctCards([...given.hand, ...given.discards]);
    const outlook = knownDeck({ ...deckWithout(...seen), discards: seen.slice(given.hand.length) });
    const test = actionTest(settingOf(rules), given);
    const target = totalOf(test.difficulty);
    const prospects = seen.slice(0, given.hand.length).map((card) => prospectOf(test, card, outlook));
    const bars = prospects.map(({ card, success, least, trump, mishap }) => ({
      label: cardName(card),
      chance: success,
      notes: [`${least}${trump ? " + trumps" : mishap ? ", a mishap" : ""}`],
    }));
    return {
      value: { target, cards: prospects },
      lines: () => [barChart(bars, ["card", `reaches ${target}`, "total"])],
    };
  });
}
