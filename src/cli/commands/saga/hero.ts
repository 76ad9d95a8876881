import type { Command } from "commander";
import { playOnce } from "../../../chance/script.ts";
import { checked } from "../../../rulebook/input.ts";
import { ABILITIES } from "../../../systems/saga/abilities.ts";
import { cardName, titled } from "../../../systems/saga/cards.ts";
import {
  assignInOrder,
  codeFor,
  codeMeaning,
  dealTwelve,
  SLOTS,
  sheetFromCards,
  suggestAssignment,
} from "../../../systems/saga/creation.ts";
import { reputationOf } from "../../../systems/saga/hero.ts";
import { nameSchema, settingOf } from "../../../systems/saga/vocabulary.ts";
import { table } from "../../layout.ts";
import { type CommonOptions, cardsOption, jsonOption, loadRules, rulesOption, seedOption } from "../../options.ts";
import { report, safe } from "../../output.ts";

export function define(command: Command): void {
  command
    .description("Deal twelve cards, and make a hero of them")
    .argument("[name]", "The hero's name", "A new hero")
    .option("--in-order", `Take the cards as they come: ${SLOTS.join(", ")}`);
  for (const make of [cardsOption, seedOption, rulesOption, jsonOption]) command.addOption(make());
  command.action(async (name: string, options: CommonOptions & { inOrder?: boolean }) => {
    const setting = settingOf(await loadRules(options.rules));
    const dealt = playOnce(dealTwelve, options).result;
    const cards = options.inOrder ? assignInOrder(dealt) : suggestAssignment(dealt);
    const sheet = sheetFromCards(checked(nameSchema, name), dealt, cards);
    const reputation = reputationOf(setting, sheet.quests);
    report(options, { sheet, cards, reputation: reputation.name, hand: reputation.cards }, () => [
      safe(sheet.name),
      table([
        ...ABILITIES.map((ability) => [
          titled(ability),
          sheet[ability],
          cardName(cards[ability]),
          codeMeaning(setting, ability, codeFor(ability, cards[ability])),
        ]),
        ["Quests", sheet.quests, cardName(cards.quests), `${reputation.name}, with a hand of ${reputation.cards}`],
        ["Wealth", sheet.wealth ?? 0, cardName(cards.wealth)],
        ["Nature", "", cardName(cards.nature)],
        ["Demeanour", "", cardName(cards.demeanour)],
      ]),
    ]);
  });
}
