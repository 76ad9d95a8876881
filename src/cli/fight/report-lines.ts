import { percent } from "../../chance/figures.ts";
import type { Estimate } from "../../lab/fight/estimate.ts";
import type { ExactReport } from "../../lab/fight/exact-duel.ts";
import { figureTable, roundsText } from "../../lab/fight/report-text.ts";
import type { Report } from "../../lab/fight/report.ts";
import { barChart, indented, table } from "../layout.ts";
import { colour, safe } from "../output.ts";

export const between = ({ low, high }: Pick<Estimate, "low" | "high">): string => `${percent(low)} to ${percent(high)}`;

const section = (title: string, lines: readonly string[]): string[] => (lines.length > 0 ? ["", colour.bold(title), ...indented(lines)] : []);

const drawLines = (draws: number): string[] => (draws > 0 ? [`Draws: ${percent(draws)}`] : []);

export function exactLines({ sides, draws, rounds }: ExactReport): string[] {
  return [
    ...barChart(sides.map(({ name, win }) => ({ label: name, chance: win, notes: [win.toFixed(10)] })), ["Exact odds", "wins"]),
    "",
    ...drawLines(draws),
    roundsText(rounds),
  ];
}

export const rulesLines = (title: string, rules: Report["rules"]): string[] =>
  section(title, rules.length > 0 ? table(rules.map(({ name, share, times }) => [name, share > 0 ? percent(share, 0) : "never", times.toFixed(2)]), ["", "of fights", "times a fight"]) : []);

export function reportLines(report: Report): string[] {
  const { trials, seed, sides, heroDrops, heroDies, fights = [], unused } = report;
  const risk = (what: string, estimate?: Estimate): string[] => (estimate ? [`${what}: ${percent(estimate.chance)} (${between(estimate)})`] : []);
  const [head, ...rows] = figureTable(report);
  const days = fights.map(({ name, reached, sides: [party], rounds }) => [name, percent(reached), percent(party?.win ?? 0), rounds.mean.toFixed(1)]);
  return [
    colour.dim(`${trials} ${fights.length > 0 ? "days" : "fights"}, seed ${seed}`),
    ...barChart(sides.map((side) => ({ label: side.name, chance: side.win, notes: [between(side)] })), ["", "wins", "95% interval"]),
    "",
    ...drawLines(report.draws),
    roundsText(report.rounds),
    ...risk("Any hero drops", heroDrops),
    ...risk("Any hero dies", heroDies),
    ...section("The day", days.length > 0 ? table(days, ["", "reached", "then won", "rounds"]) : []),
    ...section("Each figure, on average", table(rows, head)),
    ...rulesLines("Edges and rules that came into play", report.rules),
    ...section("On a sheet, and not used", unused.map(({ figure, things }) => safe(`${figure}: ${things.join(", ")}`))),
  ];
}
