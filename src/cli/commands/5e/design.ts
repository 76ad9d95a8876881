import type { Command } from "commander";
import { percent } from "../../../chance/figures.ts";
import { signed } from "../../../chance/modifier.ts";
import { plural } from "../../../chance/story.ts";
import { spans } from "../../../scenes/design.ts";
import * as questions from "../../../systems/fifth/questions.ts";
import { defineAnswer } from "../../answers.ts";
import { barChart, indented, table } from "../../layout.ts";

function chart(title: string, { value: nearest, around }: questions.Nearest): string[] {
  const bars = around.map(({ value, chance }) => ({
    label: String(value),
    chance,
    notes: [value === nearest ? "nearest" : ""],
  }));
  return ["", ...indented(barChart(bars, [title, "chance"]))];
}

export function define(command: Command): void {
  command.description("Size a scene for your party: DCs, tokens, and when to pass");

  defineAnswer(
    command.command("task"),
    "The chance to win a Dramatic Task, and the DC or the tokens that give the chance you want",
    questions.taskQuestion,
    (input, rules) => {
      const value = questions.designTask(input, { rules });
      const { chance, dc, tokens } = value;
      const { want, stages } = input;
      return {
        value,
        lines: () => [
          `As it stands, the party wins ${percent(chance)} of the time.`,
          `For ${want}%, use DC ${dc.value}, or keep the DC and ask for ${plural(tokens.value, "token")}${stages ? " in the last stage" : ""}.`,
          chart("DC", dc),
          chart("tokens", tokens),
        ],
      };
    },
  );

  defineAnswer(
    command.command("quick"),
    "The chance that a Quick Encounter has no negative development, and the DC that gives the chance you want",
    questions.quickQuestion,
    (input, rules) => {
      const value = questions.designQuick(input, { rules });
      const { chance, dc } = value;
      const { want } = input;
      return {
        value,
        lines: () => [
          `As it stands, the party avoids a negative development ${percent(chance)} of the time.`,
          `For ${want}%, give everyone DC ${dc.value}.`,
          chart("DC", dc),
        ],
      };
    },
  );

  defineAnswer(
    command.command("passing"),
    "When passing on a Complication is the better bet, turn by turn",
    questions.passingQuestion,
    (input, rules) => {
      const value = questions.whenToPass(input, { rules });
      const { chance, turns } = value;
      return {
        value,
        lines: () => [
          barChart([
            { label: "Never passing", chance: chance.never },
            { label: "Always passing", chance: chance.always },
            { label: "Passing as below", chance: chance.best },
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
    questions.tiersQuestion,
    (input, rules) => {
      const value = questions.tierTable(input, { rules });
      const { rows } = value;
      const { party, rounds } = input;
      return {
        value,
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
