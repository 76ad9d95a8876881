import type { Command } from "commander";
import { answer } from "../../lab/question.ts";
import { oddsCharts } from "../odds-chart.ts";
import { jsonOption, rulesOption, seedOption, trialsOption } from "../options.ts";
import { report } from "../output.ts";
import { addQuestions, headingOf } from "../questions.ts";

export async function define(odds: Command, [word = ""]: readonly string[]): Promise<void> {
  odds.description("Exact odds of dice notation or of any procedure");
  await addQuestions(odds, word, (command, ask) => {
    for (const make of [trialsOption, seedOption, rulesOption, jsonOption]) command.addOption(make());
    command.action(async () => {
      const question = await ask();
      const result = answer(question);
      report(command.opts(), result, () => [
        headingOf(question, result),
        oddsCharts(result.odds, question.procedure.outcome),
      ]);
    });
  });
}
