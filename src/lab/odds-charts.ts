import { spaced } from "../chance/figures.ts";
import type { Odds } from "../chance/odds.ts";
import type { ChartData } from "./chart.ts";
import { isFlag, rowsOf } from "./summary.ts";

/** Answers by name, as bar charts side by side: the yes-or-no fields together, then one for each other field. */
export function oddsChartsOf(answers: readonly (readonly [name: string | undefined, answer: Odds])[]): ChartData[] {
  const fields = [...new Set(answers.flatMap(([, { odds }]) => Object.keys(odds)))];
  const flags = fields.filter((field) => answers.every(([, { odds }]) => isFlag(odds[field] ?? {})));
  const bars = { kind: "bars", y: "chance", unit: "chance" } as const;
  const having = (field: string): typeof answers => answers.filter(([, { odds }]) => odds[field]);
  const flagged = flags.flatMap((field) =>
    having(field).map(([series, { odds }]) => ({ x: spaced(field), series, y: odds[field]?.true ?? 0 })),
  );
  const others = fields
    .filter((field) => !flags.includes(field))
    .map((field): ChartData => {
      const all = having(field).map(([, { odds }]) => odds[field] ?? {});
      const points = all.flatMap((chances, place) =>
        rowsOf(chances, all).map(({ label, chance }) => ({ x: label, series: having(field)[place]?.[0], y: chance })),
      );
      return {
        ...bars,
        title: spaced(field).replace(/^./, (letter) => letter.toUpperCase()),
        x: spaced(field),
        points,
      };
    });
  return flagged.length > 0 ? [...others, { ...bars, title: "Outcomes", x: "outcome", points: flagged }] : others;
}

/** Every value of every field with its chance in each answer, as rows for a CSV file. */
export function oddsRows(answers: readonly (readonly [name: string, answer: Odds])[]): (string | number)[][] {
  const fields = [...new Set(answers.flatMap(([, { odds }]) => Object.keys(odds)))];
  const rows = fields.flatMap((field) =>
    [...new Set(answers.flatMap(([, { odds }]) => Object.keys(odds[field] ?? {})))]
      .sort((one, other) => Number(one) - Number(other) || 0)
      .map((value) => [field, value, ...answers.map(([, { odds }]) => odds[field]?.[value] ?? 0)]),
  );
  return [["field", "value", ...answers.map(([name]) => name)], ...rows];
}
