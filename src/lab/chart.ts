import { percent, signedFigure } from "../chance/figures.ts";

export interface Point {
  readonly x: string;
  /** Its line, its bar in a group, or its row in a heat map. */
  readonly series?: string;
  readonly y: number;
  /** The ends of its 95% interval, for an estimate. */
  readonly low?: number;
  readonly high?: number;
}

/** A chart as plain data, which can be drawn, tabled or exported. Values appear in the order that they are first met. */
export interface ChartData {
  readonly kind: "bars" | "lines" | "heat";
  readonly title: string;
  /** What each axis, and the series, stand for. */
  readonly x: string;
  readonly y: string;
  readonly series?: string;
  /** A chance, from 0 to 1, is shown as a percentage. */
  readonly unit: "chance" | "number";
  /** Each value is a difference, and shows its sign. */
  readonly change?: boolean;
  readonly points: readonly Point[];
}

export function figureText({ unit, change }: Pick<ChartData, "unit" | "change">, value: number, digits = 1): string {
  if (unit === "chance") return change ? signedFigure(value * 100, digits) : percent(value, digits);
  return change ? signedFigure(value, digits + 1) : value.toFixed(digits + 1);
}

export const distinct = (points: readonly Point[], key: "x" | "series"): string[] => [
  ...new Set(points.map((point) => point[key] ?? "")),
];

/** A chart as a table: a head, and then a row for each x with a column for each series. */
export function chartTable<Cell>(chart: ChartData, cell: (value: number) => Cell): [string[], ...(Cell | string)[][]] {
  const series = distinct(chart.points, "series");
  const parts = chart.points.some(({ low }) => low !== undefined) ? (["y", "low", "high"] as const) : (["y"] as const);
  const rows = new Map(distinct(chart.points, "x").map((x) => [x, new Map<string, Point>()]));
  for (const point of chart.points) rows.get(point.x)?.set(point.series ?? "", point);
  const heading = (name: string): string => (name ? [chart.series, name].filter(Boolean).join(" ") : chart.y);
  return [
    [
      chart.x,
      ...series.flatMap((name) => parts.map((part) => (part === "y" ? heading(name) : `${heading(name)} (${part})`))),
    ],
    ...[...rows].map(([x, points]) => [
      x,
      ...series.flatMap((name) =>
        parts.map((part) => {
          const value = points.get(name)?.[part];
          return value === undefined ? "" : cell(value);
        }),
      ),
    ]),
  ];
}

/** A chart's figures for a CSV file, to as many places as the cut-off tails leave exact. */
export const chartRows = (chart: ChartData): (string | number)[][] =>
  chartTable(chart, (value) => Number(value.toFixed(10)));
