import { percent } from "../../chance/figures.ts";
import { figureText } from "../chart.ts";
import type { Change } from "../compare.ts";
import type { Balance } from "./balance.ts";
import type { EncounterComparison } from "./compare.ts";
import type { Estimate } from "./estimate.ts";
import type { FightReport, FigureReport, Report, Rounds } from "./report.ts";

/** The round by which this share of fights have ended. */
function roundBy({ chances }: Rounds, share: number): number {
  let ended = 0;
  for (const [place, chance] of chances.entries()) {
    ended += chance;
    if (ended >= share) return place + 1;
  }
  return chances.length;
}

export const usualRounds = (rounds: Rounds): string => `${roundBy(rounds, 0.1)} to ${roundBy(rounds, 0.9)}`;

export const roundsText = (rounds: Rounds): string =>
  `Rounds: ${rounds.mean.toFixed(1)} on average, mostly ${usualRounds(rounds)}`;

const COLUMNS: readonly (readonly [keyof FigureReport, string])[] = [
  ["drops", "Drops"],
  ["dies", "Dies"],
  ["flees", "Flees"],
  ["woundsTaken", "Wounds taken"],
  ["woundsDealt", "Wounds dealt"],
  ["bennies", "Bennies"],
  ["ammunition", "Shots"],
  ["powerPoints", "Power Points"],
];

/** A head and a row for each figure, without the columns that are all zeros. */
export function figureTable({ figures }: Report): [string[], ...string[][]] {
  const columns = COLUMNS.filter(([key]) => figures.some((figure) => figure[key] !== 0));
  const cell = (key: string, value: number): string =>
    ["drops", "dies", "flees"].includes(key) ? percent(value) : value.toFixed(2);
  return [
    ["Figure", ...columns.map(([, title]) => title)],
    ...figures.map((figure) => [
      figure.count > 1 ? `${figure.name} ×${figure.count}` : figure.name,
      ...columns.map(([key]) => cell(key, figure[key] as number)),
    ]),
  ];
}

export const between = ({ low, high }: Pick<Estimate, "low" | "high">): string => `${percent(low)} to ${percent(high)}`;

export const dayTable = (fights: readonly FightReport[]): [string[], ...string[][]] => [
  ["Fight", "Reached", "Then won", "Rounds"],
  ...fights.map(({ name, reached, sides: [party], rounds }) => [
    name,
    percent(reached),
    percent(party?.win ?? 0),
    rounds.mean.toFixed(1),
  ]),
];

export const rulesTable = (rules: Report["rules"]): [string[], ...string[][]] => [
  ["Rule", "Share of fights", "Times a fight"],
  ...rules.map(({ name, share, times }) => [name, share > 0 ? percent(share, 0) : "never", times.toFixed(2)]),
];

/** A head and a row for each difference. */
export function comparisonTable({
  versus,
  difference: { sides, heroDrops, heroDies, rounds },
}: Pick<EncounterComparison, "versus" | "difference">): [string[], ...string[][]] {
  const row = (label: string, each: Change, unit: "chance" | "number" = "chance"): string[] => {
    const moved = (value: number): string => figureText({ unit, change: true }, value);
    return [
      label,
      figureText({ unit }, each.base),
      figureText({ unit }, each.variant),
      `${moved(each.change)}${unit === "chance" ? " points" : ""}`,
      `${moved(each.low)} to ${moved(each.high)}`,
      each.withinNoise ? "within the noise" : "",
    ];
  };
  return [
    ["Measure", "Base", versus, "Change", "95% interval", "Note"],
    ...sides.map((side) => row(`${side.name}: wins`, side)),
    row("Any hero drops", heroDrops),
    ...(heroDies ? [row("Any hero dies", heroDies)] : []),
    row("Rounds", rounds, "number"),
  ];
}

export function balanceText({ vary, count, win, drop }: Balance): string {
  const goals = [
    win !== undefined && `the party wins at least ${percent(win, 0)} of the time`,
    drop !== undefined && `a hero drops at most ${percent(drop, 0)} of the time`,
  ];
  const goal = goals.filter(Boolean).join(" and ");
  return count > 0
    ? `With up to ${count} × ${vary}, ${goal}.`
    : `Even 1 × ${vary} is too many for the goal that ${goal}.`;
}
