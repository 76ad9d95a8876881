import { type Command, Option } from "commander";
import { setterOf } from "../../lab/axis.ts";
import { type ChartData, chartRows, chartTable, figureText } from "../../lab/chart.ts";
import { axesOf, leftOut, type Sweep, sweep, sweepChart } from "../../lab/sweep.ts";
import { type ExportOptions, saveExports } from "../exports.ts";
import { bar, table } from "../layout.ts";
import { colour, report, safe } from "../output.ts";
import { addQuestions, trialsNote } from "../questions.ts";
import { addVariantOptions, collect, readVariant, type VariantOptions } from "../variant.ts";

interface SweepFlags extends VariantOptions, ExportOptions {
  readonly vary?: readonly string[];
  readonly measure?: string;
  readonly chart?: ChartData["kind"];
}

export async function define(parent: Command, [word = ""]: readonly string[]): Promise<void> {
  parent.description("One measure of a roll or a procedure, across the values of one or two inputs");
  await addQuestions(parent, word, (command, ask, procedure) => {
    addVariantOptions(command, procedure);
    command
      .option(
        "--vary <input=values>",
        "An input to sweep, such as skill=d4..d12 or modifier=-4..4; give it once or twice",
        collect,
      )
      .option("--measure <outcome>", "What to show, such as hit, wounds (its mean) or wounds>=2")
      .addOption(new Option("--chart <kind>", "The kind of chart in the SVG").choices(["bars", "lines", "heat"]))
      .action(async () => {
        const options = command.opts<SweepFlags>();
        const { vary = [], measure } = options;
        // An input that is swept need not be given as well.
        const question = await ask((input) => {
          const asked = { procedure, input };
          return axesOf(asked, vary).reduce(
            (so, { name, values }) => setterOf(name, asked)(so, values[0] ?? ""),
            asked.input,
          );
        });
        const result = sweep(question, { vary, measure, versus: await readVariant(question, options) });
        const chart = sweepChart(result, options.chart);
        if (
          await saveExports(
            options,
            () => chartRows(chart),
            () => [chart],
          )
        )
          report(options, result, () => sweepLines(result, chart));
      });
  });
}

function sweepLines(result: Sweep, chart: ChartData): string[] {
  const points = chart.points.map(({ x, series, y }) => ({ x, series, y }));
  const [head, ...rows] = chartTable({ ...chart, points }, (value) => figureText(chart, value));
  const most = chart.unit === "chance" ? 1 : Math.max(...points.map(({ y }) => y));
  const bars = head.length === 2 ? points.map(({ y }) => bar(y > 0 ? y / most : 0)) : [];
  // With two inputs, the second one's name is said once.
  const short = head.map((title, column) =>
    column > 1 && chart.series ? title.slice(chart.series.length + 1) : title,
  );
  const others = result.measures.filter(({ text }) => text !== result.measure.text).map(({ text }) => text);
  return [
    colour.bold(safe(chart.title)),
    ...trialsNote(result),
    ...table(
      rows.map((row, place) => [...row, bars[place] ?? ""]),
      short,
    ),
    ...leftOut(result).map(safe),
    ...(others.length > 0 ? ["", colour.dim(safe(`--measure also takes: ${others.slice(0, 12).join(", ")}`))] : []),
  ];
}
