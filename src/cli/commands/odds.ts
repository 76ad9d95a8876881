import type { Command } from "commander";
import { oddsChartsOf, oddsRows } from "../../lab/odds-charts.ts";
import { answer } from "../../lab/question.ts";
import { saveExports } from "../exports.ts";
import { oddsCharts } from "../odds-chart.ts";
import { report } from "../output.ts";
import { addQuestions, headingOf } from "../questions.ts";

export async function define(odds: Command, [word = ""]: readonly string[]): Promise<void> {
  odds.description("Exact odds of dice notation or of any procedure");
  await addQuestions(odds, word, (command, ask) => {
    command.action(async () => {
      const question = await ask();
      const result = answer(question);
      if (
        await saveExports(
          command.opts(),
          () => oddsRows([["chance", result]]),
          () => oddsChartsOf([[undefined, result]]),
        )
      )
        report(command.opts(), result, () => [
          headingOf(question, result),
          oddsCharts(result.odds, question.procedure.outcome),
        ]);
    });
  });
}
