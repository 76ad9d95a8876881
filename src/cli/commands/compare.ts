import { statSync } from "node:fs";
import type { Command } from "commander";
import { percent } from "../../chance/figures.ts";
import { refuse } from "../../chance/refusal.ts";
import { type Comparison, compare, type Difference, differenceTexts, WATCHED } from "../../lab/compare.ts";
import { oddsChartsOf, oddsRows } from "../../lab/odds-charts.ts";
import { type ExportOptions, saveExports } from "../exports.ts";
import { indented, table } from "../layout.ts";
import { report } from "../output.ts";
import { addQuestions, headingOf } from "../questions.ts";
import { addVariantOptions, readVariant, type VariantOptions } from "../variant.ts";

/** An encounter is a file that is not some flag's value. */
const isEncounter = (word: string, place: number, words: readonly string[]): boolean =>
  !/^--(?!json$)[^=]*$/.test(words[place - 1] ?? "") &&
  !word.startsWith("--") &&
  (word === "-" ||
    /\.(ya?ml|json)$/i.test(word) ||
    statSync(word.slice(0, 200), { throwIfNoEntry: false })?.isFile() === true);

export async function define(parent: Command, rest: readonly string[]): Promise<void> {
  const [word = ""] = rest;
  parent.description("What a set of rules changes in an encounter or a procedure, or how two rolls differ");
  if (rest.some(isEncounter)) return (await import("../fight/compare.ts")).defineForEncounter(parent);
  await addQuestions(parent, word, (command, ask, procedure) => {
    addVariantOptions(command, procedure);
    command.action(async () => {
      const options = command.opts<VariantOptions & ExportOptions>();
      const question = await ask();
      const versus =
        (await readVariant(question, options)) ?? refuse("Say what to compare it with, using --vs or --with.");
      const result = compare(question, versus);
      const sides = [
        ["Base", result.base],
        [result.versus, result.variant],
      ] as const;
      if (
        await saveExports(
          options,
          () => oddsRows(sides),
          () => oddsChartsOf(sides),
        )
      )
        report(options, result, () => [headingOf(question, result.base), comparisonLines(result)]);
    });
  });
}

function comparisonLines({ versus, base, difference, inPlay }: Comparison): string[] {
  const row = (each: Difference): string[] => [
    ...differenceTexts(each, Boolean(base.trials)),
    each.withinNoise ? "within the noise" : "",
  ];
  const head = ["", "base", versus, base.trials ? "change" : "exact change", ...(base.trials ? ["95% interval"] : [])];
  const plays = inPlay.map(({ rule, share }) => [rule, share === 0 ? "never" : percent(share, 0)]);
  return [
    ...(difference.length > 0 ? table(difference.map(row), head) : ["These two have no outcome in common."]),
    ...(plays.length > 0
      ? ["", `How often each rule came into play, in ${WATCHED} plays:`, ...indented(table(plays))]
      : []),
  ];
}
