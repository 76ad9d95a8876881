import type { Command } from "commander";
import { z } from "zod";
import { costArmy, parseEntry } from "../../../systems/hordes/stands/army.ts";
import { defineAnswer } from "../../answers.ts";
import { table } from "../../layout.ts";

const input = z.strictObject({
  stands: z
    .array(z.string().max(100))
    .min(1)
    .max(100)
    .describe('The stands, such as "Hero general, 4 Spears, 2 Riders"'),
});

export function define(command: Command): void {
  defineAnswer(command, "The cost of an army, and whether it is a usual one", input, ({ stands }, rules) => {
    const army = costArmy(stands.map(parseEntry), rules);
    const rows = army.stands.map(({ troop, count, ap, general }) => [
      count,
      general ? `${troop}, with the general` : troop,
      ap,
    ]);
    return {
      value: army,
      lines: () => [
        table(rows, ["stands", "type", "AP"]),
        "",
        `${army.ap} AP. It can be defeated once it has lost ${army.breaksAt}.`,
        army.faults,
      ],
    };
  });
}
