import { type Command, Option } from "commander";
import { percent } from "../../../chance/figures.ts";
import { arcaneDieAt, pointsAt, WAYS } from "../../../lab/magic/casters.ts";
import { castingCharts, dayCharts } from "../../../lab/magic/charts.ts";
import { dayAt } from "../../../lab/magic/day.ts";
import { type CastingRow, type MagicStudy, studyMagic, USUAL_DAYS } from "../../../lab/magic/study.ts";
import { RANKS, type Rank } from "../../../systems/swade/sheet.ts";
import { capital } from "../../../systems/swade/trait.ts";
import { addExportOptions, type ExportOptions, saveExports } from "../../exports.ts";
import type { FightOptions } from "../../fight/encounter-file.ts";
import { running } from "../../fight/running.ts";
import { bar, type Cell, table } from "../../layout.ts";
import { commaList, jsonOption, loadRules, rulesOption, seedOption, wholeNumber } from "../../options.ts";
import { colour, report } from "../../output.ts";

interface Options extends FightOptions, ExportOptions {
  readonly rank?: Rank;
  readonly costs?: number[];
  readonly days: number;
}

const GROUPS: readonly [string, (row: CastingRow) => string, typeof WAYS | readonly ["Drain"]][] = [
  ["works", ({ chance }) => percent(chance, 0), WAYS],
  ["castings", ({ castings }) => castings.toFixed(1), WAYS],
  ["Wound", ({ wound }) => percent(wound, 0), ["Drain"]],
  ["reels", ({ reeling }) => percent(reeling, 0), WAYS],
];

const SHORT = { "Power Points": "PP", "No Power Points": "NoPP", Drain: "Drain" };

function rankLines({ castings }: MagicStudy, rank: Rank): string[] {
  const rows = castings.filter((row) => row.rank === rank);
  const cells = [...new Set(rows.map(({ cost }) => cost))].map((cost) => {
    const of = (way: string): CastingRow | undefined =>
      rows.find((row) => row.cost === cost && row.way === way && row.possible);
    const figures = GROUPS.flatMap(([, read, ways]) => ways.map((way) => [of(way) ?? []].flat().map(read).join("")));
    return [cost, ...figures, of("Drain") ? (of("Drain")?.wild ? "Wild" : "Controlled") : "fatal"];
  });
  const head = [
    "cost",
    ...GROUPS.flatMap(([name, , ways]) => ways.map((way, place) => (place ? SHORT[way] : `${name}: ${SHORT[way]}`))),
    "mode",
  ];
  return [
    colour.bold(`${capital(rank)}: ${arcaneDieAt(rank)}, ${pointsAt(rank)} Power Points`),
    ...table(cells, head),
    "",
  ];
}

function dayLines({ days, trials, seed }: MagicStudy): string[] {
  if (days.length === 0) return [];
  const rows = days.map(({ rank, way, win, heroDrops, casterWounds }) => [
    capital(rank),
    way,
    percent(win.chance),
    `±${(50 * (win.high - win.low)).toFixed(1)}`,
    percent(heroDrops.chance),
    casterWounds.toFixed(2),
    bar(win.chance),
  ]);
  return [
    colour.bold(`Three fights, an hour apart: ${trials} days each, seed ${seed}`),
    ...table(rows, ["Rank", "paying with", "wins all", "95%", "a hero drops", "caster's Wounds"]),
    "",
  ];
}

const KEY = [
  "works: one casting by a rested caster. castings: how many work in a row, with no rest or Benny, before the caster",
  "runs dry or collapses. Wound, reels: the risk from one casting of a Wound, and of being Shaken or Stunned.",
];

function csvRows({ castings, days }: MagicStudy): Cell[][] {
  return [
    ["rank", "way", "cost", "measure", "value"],
    ...castings.flatMap(({ rank, way, cost, possible, wild: _, ...figures }) =>
      possible ? Object.entries(figures).map((figure) => [rank, way, cost, ...figure]) : [],
    ),
    ...days.flatMap(({ rank, way, win, heroDrops, casterWounds }) =>
      Object.entries({ win: win.chance, heroDrops: heroDrops.chance, casterWounds }).map((figure) => [
        rank,
        way,
        "",
        ...figure,
      ]),
    ),
  ];
}

export function define(command: Command): void {
  addExportOptions(
    command.description("Power Points, No Power Points and Drain side by side, for each Rank and cost and over a day"),
  )
    .addOption(new Option("--rank <rank>", "One Rank alone; the SVG shows Veteran, when not given").choices(RANKS))
    .option("--costs <list>", "The costs to try, such as 2,4,8", (text) =>
      commaList(text).map(wholeNumber("--costs", 1, 100)),
    )
    .option(
      "--days <number>",
      "Simulated days for each Rank and way; 0 for none",
      wholeNumber("--days", 0, 1_000_000),
      USUAL_DAYS,
    )
    .option("--workers <number>", "How many threads", wholeNumber("--workers", 1, 256))
    .addOption(seedOption())
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const ranks = options.rank ? [options.rank] : RANKS;
      const rules = await loadRules(options.rules);
      const sample = { encounter: dayAt("veteran", rules), rules };
      const study = await running(
        sample,
        { ...options, trials: options.days * ranks.length },
        ({ pool, signal, seed }) =>
          studyMagic({ ranks, costs: options.costs, trials: options.days, modules: rules.modules, pool, signal, seed }),
      );
      const charts = [...castingCharts(study, options.rank ?? "veteran"), ...dayCharts(study)];
      if (
        await saveExports(
          options,
          () => csvRows(study),
          () => charts,
        )
      )
        report(options, study, () => [
          ...ranks.map((rank) => rankLines(study, rank)),
          dayLines(study),
          KEY.map(colour.dim),
        ]);
    });
}
