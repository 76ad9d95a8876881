import type { Command } from "commander";
import { z } from "zod";
import { percent } from "../../../chance/figures.ts";
import { times } from "../../../chance/lists.ts";
import { titled } from "../../../systems/saga/cards.ts";
import { chanceTable } from "../../../systems/saga/lab/tables.ts";
import { actionFields } from "../../../systems/saga/procedures/fields.ts";
import { RUNGS } from "../../../systems/saga/setting.ts";
import { settingOf } from "../../../systems/saga/vocabulary.ts";
import { defineAnswer } from "../../answers.ts";
import { indented, table } from "../../layout.ts";

const input = z
  .strictObject(actionFields)
  .omit({ ability: true, suit: true })
  .extend({
    difficulty: z
      .array(actionFields.difficulty)
      .max(RUNGS.length)
      .default([...RUNGS])
      .describe("The rungs to show"),
  });

export function define(command: Command): void {
  defineAnswer(command, "The chance of success for every ability, card and difficulty", input, (given, rules) => {
    const tables = given.difficulty.map((difficulty) => ({
      difficulty,
      ...chanceTable({ ...given, difficulty }, settingOf(rules)),
    }));
    const head = ["ability", "other suit needs", ...times(9, (place) => `trump ${place + 1}`)];
    return {
      value: { tables },
      lines: () =>
        tables.flatMap(({ difficulty, target, rows }, place) => [
          `${place > 0 ? "\n" : ""}${titled(difficulty)}: reach ${target}`,
          indented(
            table(
              rows.map(({ ability, plain, trump }) => [
                ability,
                plain.indexOf(1) + 1 || "",
                ...trump.map((chance) => percent(chance, 0)),
              ]),
              head,
            ),
          ),
        ]),
    };
  });
}
