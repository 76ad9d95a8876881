import { percent } from "../../chance/figures.ts";
import type { Estimate } from "../../lab/fight/estimate.ts";
import type { ExactReport } from "../../lab/fight/exact-duel.ts";
import type { Report } from "../../lab/fight/report.ts";
import { between, dayTable, figureTable, roundsText, rulesTable } from "../../lab/fight/report-text.ts";
import { barChart, indented, table } from "../layout.ts";
import { colour, safe } from "../output.ts";

export const headed = ([head, ...rows]: readonly [string[], ...string[][]]): string[] =>
  rows.length > 0 ? table(rows, head) : [];

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ["", colour.bold(title), ...indented(lines)] : [];

const drawLines = (draws: number): string[] => (draws > 0 ? [`Draws: ${percent(draws)}`] : []);

export function exactLines({ sides, draws, rounds }: ExactReport): string[] {
  return [
    ...barChart(
      sides.map(({ name, win }) => ({ label: name, chance: win, notes: [win.toFixed(10)] })),
      ["Exact odds", "wins"],
    ),
    "",
    ...drawLines(draws),
    roundsText(rounds),
  ];
}

export const rulesLines = (title: string, rules: Report["rules"]): string[] =>
  section(title, headed(rulesTable(rules)));

export function reportLines(report: Report): string[] {
  const { trials, seed, sides, heroDrops, heroDies, fights = [], unused } = report;
  const risk = (what: string, estimate?: Estimate): string[] =>
    estimate ? [`${what}: ${percent(estimate.chance)} (${between(estimate)})`] : [];
  return [
    colour.dim(`${trials} ${fights.length > 0 ? "days" : "fights"}, seed ${seed}`),
    ...barChart(
      sides.map((side) => ({ label: side.name, chance: side.win, notes: [between(side)] })),
      ["", "wins", "95% interval"],
    ),
    "",
    ...drawLines(report.draws),
    roundsText(report.rounds),
    ...risk("Any hero drops", heroDrops),
    ...risk("Any hero dies", heroDies),
    ...section("The day", headed(dayTable(fights))),
    ...section("Each figure, on average", headed(figureTable(report))),
    ...rulesLines("Edges and rules that came into play", report.rules),
    ...section(
      "On a sheet, and not used",
      unused.map(({ figure, things }) => safe(`${figure}: ${things.join(", ")}`)),
    ),
  ];
}
