import type { Command } from "commander";
import { z } from "zod";
import { percent } from "../../../chance/figures.ts";
import { signed } from "../../../chance/modifier.ts";
import { chancesAround, type Fit, spans } from "../../../scenes/design.ts";
import { PASSING } from "../../../scenes/task-run.ts";
import { roundsSchema } from "../../../scenes/token-task.ts";
import * as design from "../../../systems/fifth/design.ts";
import { MOST_PARTY } from "../../../systems/fifth/fields.ts";
import { quickChecks, quickInput } from "../../../systems/fifth/procedures.ts";
import { setupOf, taskInput } from "../../../systems/fifth/task/procedure.ts";
import { defineAnswer } from "../../answers.ts";
import { barChart, indented, table } from "../../layout.ts";

const want = z.number().min(1).max(99).default(65).describe("The chance of winning that you want, as a percentage");

function around(title: string, fit: Fit, chanceAt: (value: number) => number): string[] {
  const bars = chancesAround(fit.value, 2, 1, chanceAt).map(({ value, chance }) => ({
    label: String(value),
    chance,
    notes: [value === fit.value ? "nearest" : ""],
  }));
  return ["", ...indented(barChart(bars, [title, "chance"]))];
}

export function define(command: Command): void {
  command.description("Size a scene for your party: DCs, tokens, and when to pass");

  defineAnswer(
    command.command("task"),
    "The chance to win a Dramatic Task, and the DC or the tokens that give the chance you want",
    taskInput.omit({ scored: true }).extend({ want }),
    (input, rules) => {
      const setup = setupOf({ ...input, scored: false });
      const found = design.designTask(setup, input.want / 100, rules);
      return {
        value: found,
        lines: () => [
          `As it stands, the party wins ${percent(found.chance)} of the time.`,
          `For ${input.want}%, use DC ${found.dc.value}, or keep the DC and ask for ${found.tokens.value} tokens${input.stages ? " in the last stage" : ""}.`,
          around("DC", found.dc, (dc) => design.taskChance(design.withDc(setup, dc), rules)),
          around("tokens", found.tokens, (tokens) => design.taskChance(design.withTokens(setup, tokens), rules)),
        ],
      };
    },
  );

  defineAnswer(
    command.command("quick"),
    "The chance that a Quick Encounter has no negative development, and the DC that gives the chance you want",
    quickInput.extend({ want }),
    (input, rules) => {
      const checks = quickChecks(input);
      const [chance, dc] = [design.quickChance(checks, rules), design.designQuick(checks, input.want / 100, rules)];
      return {
        value: { chance, dc },
        lines: () => [
          `As it stands, the party avoids a negative development ${percent(chance)} of the time.`,
          `For ${input.want}%, give everyone DC ${dc.value}.`,
          around("DC", dc, (each) => design.quickChance(design.allAt(checks, each), rules)),
        ],
      };
    },
  );

  defineAnswer(
    command.command("passing"),
    "When passing on a Complication is the better bet, turn by turn",
    taskInput.omit({ pass: true, inspiration: true }),
    (input, rules) => {
      const setup = setupOf({ ...input, pass: "best" });
      const size = input.bonus.length;
      const turns = design
        .whenToPass(setup, rules)
        .map(({ turn, holding }) => ({ round: 1 + Math.floor(turn / size), character: 1 + (turn % size), holding }));
      const [never, always, best] = PASSING.map((passing) => design.taskChance({ ...setup, passing }, rules));
      return {
        value: { chance: { never, always, best }, turns },
        lines: () => [
          barChart([
            { label: "Never passing", chance: never ?? 0 },
            { label: "Always passing", chance: always ?? 0 },
            { label: "Passing as below", chance: best ?? 0 },
          ]),
          "",
          table(
            turns.map(({ round, character, holding }) => [round, character, spans(holding) || "never"]),
            ["round", "character", "pass with this many tokens gathered"],
          ),
        ],
      };
    },
  );

  defineAnswer(
    command.command("tiers"),
    "The DC table's tasks at each tier, and the chance that proficient characters really have",
    z.strictObject({
      party: z.int().min(1).max(MOST_PARTY).default(4).describe("The characters who take part"),
      rounds: roundsSchema.default(3).describe("The rounds allowed"),
    }),
    ({ party, rounds }, rules) => {
      const rows = design.tierTable(party, rounds, rules);
      return {
        value: { rows },
        lines: () => [
          table(
            rows.map((row) => [
              row.tier,
              signed(row.bonus),
              row.difficulty,
              row.dc,
              row.perTurn.toFixed(2),
              percent(row.fair),
              row.tokens,
              percent(row.group),
              percent(row.solo),
            ]),
            [
              "tier",
              "bonus",
              "task",
              "DC",
              "tokens a turn",
              `wins ${party * rounds}`,
              "table asks",
              "wins that",
              "solo preset",
            ],
          ),
        ],
      };
    },
  );
}
