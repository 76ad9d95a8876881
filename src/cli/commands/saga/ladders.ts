import type { Command } from "commander";
import { z } from "zod";
import { percent } from "../../../chance/figures.ts";
import { titled } from "../../../systems/saga/cards.ts";
import { compareLadders } from "../../../systems/saga/lab/tables.ts";
import { actionFields } from "../../../systems/saga/procedures/fields.ts";
import { settingOf } from "../../../systems/saga/vocabulary.ts";
import { defineAnswer } from "../../answers.ts";
import { table } from "../../layout.ts";

const input = z
  .strictObject(actionFields)
  .omit({ suit: true, difficulty: true })
  .extend({
    ability: actionFields.ability.default(6).describe("The ability's score"),
    hand: z.int().min(1).max(12).default(4).describe("The size of the hand whose best card is played"),
  });

export function define(command: Command): void {
  defineAnswer(command, "The house ladder of difficulties beside the original one", input, (question, rules) => {
    const rows = compareLadders(question, settingOf(rules));
    const against = question.opposed === undefined ? "unopposed" : `opposed by ${question.opposed}`;
    return {
      value: { rows },
      lines: () => [
        `Ability ${question.ability}, ${against}, playing the best card of a random hand of ${question.hand}:`,
        table(
          rows.map(({ rung, house, original }) => [
            titled(rung),
            house.target,
            percent(house.chance),
            original.target,
            percent(original.chance),
          ]),
          ["rung", "house", "chance", "original", "chance"],
        ),
      ],
    };
  });
}
