import type { Rank } from "../../systems/swade/sheet.ts";
import { capital } from "../../systems/swade/trait.ts";
import type { ChartData, Point } from "../chart.ts";
import type { CastingRow, DayRow, MagicStudy } from "./study.ts";

/** The exact measures, each with its words. */
export const MEASURES = [
  { key: "chance", title: "The chance to cast", y: "Works", unit: "chance" },
  { key: "castings", title: "Castings that work before running dry or collapsing", y: "Castings", unit: "number" },
  { key: "wound", title: "The risk of a Wound from one casting", y: "Wounded", unit: "chance" },
  {
    key: "reeling",
    title: "The risk of being Shaken or Stunned by one casting",
    y: "Shaken or Stunned",
    unit: "chance",
  },
] as const;

/** One Rank's exact figures by cost. A line stops where its way of paying forbids the casting. */
export function castingCharts({ castings }: MagicStudy, rank: Rank): ChartData[] {
  const rows = castings.filter((row) => row.rank === rank && row.possible);
  const point = (row: CastingRow, y: number): Point => ({ x: String(row.cost), series: row.way, y });
  return MEASURES.map(({ key, title, y, unit }) => ({
    kind: "lines",
    title: `${title}: ${capital(rank)}`,
    x: "Cost",
    y,
    unit,
    // Costs appear in the order that they are first met.
    points: rows.toSorted((one, other) => one.cost - other.cost).map((row) => point(row, row[key])),
  }));
}

export function dayCharts({ days }: MagicStudy): ChartData[] {
  const chart = (
    title: string,
    y: string,
    unit: ChartData["unit"],
    read: (row: DayRow) => Pick<Point, "y" | "low" | "high">,
  ): ChartData => ({
    kind: "bars",
    title,
    x: "Rank",
    y,
    unit,
    points: days.map((row) => ({ x: capital(row.rank), series: row.way, ...read(row) })),
  });
  if (days.length === 0) return [];
  return [
    chart("The party wins a day of three fights", "Wins", "chance", ({ win: { chance, low, high } }) => ({
      y: chance,
      low,
      high,
    })),
    chart("The Wounds that a caster takes in that day", "Wounds", "number", ({ casterWounds }) => ({
      y: casterWounds,
    })),
  ];
}
