import type { Command } from "commander";
import type { z } from "zod";
import { percent } from "../../../chance/figures.ts";
import { signed } from "../../../chance/modifier.ts";
import { plural } from "../../../chance/story.ts";
import type { OddsOptions, Procedure } from "../../../rulebook/procedure.ts";
import { spans } from "../../../scenes/design.ts";
import * as questions from "../../../systems/fifth/questions.ts";
import { barChart, indented, table } from "../../layout.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption } from "../../options.ts";
import { report } from "../../output.ts";
import { addFields, checkFlags } from "../../procedures.ts";

interface Question<Schema extends z.ZodType, Answer> {
  readonly about: string;
  readonly input: Schema;
  answer(input: z.input<Schema>, options: OddsOptions): Answer;
  lines(answer: Answer, input: z.output<Schema>): (string | readonly string[])[];
}

function addQuestion<Schema extends z.ZodType, Answer>(command: Command, question: Question<Schema, Answer>): void {
  const flagged = { input: question.input, outcome: {} } as unknown as Procedure;
  const read = addFields(command.description(question.about), flagged);
  command.addOption(rulesOption()).addOption(jsonOption());
  command.action(async () => {
    const options = command.opts<CommonOptions>();
    const input = checkFlags(flagged, read()) as z.input<Schema>;
    const answer = question.answer(input, { rules: await loadRules(options.rules) });
    report(options, answer, () => question.lines(answer, question.input.parse(input)));
  });
}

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

  addQuestion(command.command("task"), {
    about: "The chance to win a Dramatic Task, and the DC or the tokens that give the chance you want",
    input: questions.taskQuestion,
    answer: questions.designTask,
    lines: ({ chance, dc, tokens }, { want, stages }) => [
      `As it stands, the party wins ${percent(chance)} of the time.`,
      `For ${want}%, use DC ${dc.value}, or keep the DC and ask for ${plural(tokens.value, "token")}${stages ? " in the last stage" : ""}.`,
      chart("DC", dc),
      chart("tokens", tokens),
    ],
  });

  addQuestion(command.command("quick"), {
    about: "The chance that a Quick Encounter has no negative development, and the DC that gives the chance you want",
    input: questions.quickQuestion,
    answer: questions.designQuick,
    lines: ({ chance, dc }, { want }) => [
      `As it stands, the party avoids a negative development ${percent(chance)} of the time.`,
      `For ${want}%, give everyone DC ${dc.value}.`,
      chart("DC", dc),
    ],
  });

  addQuestion(command.command("passing"), {
    about: "When passing on a Complication is the better bet, turn by turn",
    input: questions.passingQuestion,
    answer: questions.whenToPass,
    lines: ({ chance, turns }) => [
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
  });

  addQuestion(command.command("tiers"), {
    about: "The DC table's tasks at each tier, and the chance that proficient characters really have",
    input: questions.tiersQuestion,
    answer: questions.tierTable,
    lines: ({ rows }, { party, rounds }) => [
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
  });
}
