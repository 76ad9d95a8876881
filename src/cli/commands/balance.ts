import type { Command } from "commander";
import { percent } from "../../chance/figures.ts";
import { refuse } from "../../chance/refusal.ts";
import { numberIn } from "../../chance/typed.ts";
import { chartTable } from "../../lab/chart.ts";
import { balance, balanceChart, type Goal } from "../../lab/fight/balance.ts";
import { balanceText, between } from "../../lab/fight/report-text.ts";
import { addExportOptions, type ExportOptions, saveExports } from "../exports.ts";
import { addFightOptions, type FightOptions, openEncounter } from "../fight/encounter-file.ts";
import { running } from "../fight/running.ts";
import { barChart } from "../layout.ts";
import { colour, report, safe } from "../output.ts";

const chanceIn =
  (flag: string) =>
  (text: string): number => {
    const points = numberIn(text.replace(/\s*%$/, ""));
    if (points === undefined || points < 0 || points > 100)
      refuse(`${flag}: "${text}" is not a percentage from 0 to 100.`);
    if (points > 0 && points < 1 && !text.endsWith("%"))
      refuse(`${flag} takes a percentage. Write ${+(points * 100).toFixed(6)}, or ${text}% if you mean less than one.`);
    return points / 100;
  };

export function define(command: Command): void {
  addExportOptions(addFightOptions(command.description("Find how many of a foe the party can face")))
    .requiredOption("--vary <name>", "The foe whose number is varied")
    .option("--win <percent>", "The party's least chance to win", chanceIn("--win"))
    .option("--drop <percent>", "The greatest chance that any hero drops", chanceIn("--drop"))
    .action(async (path: string, options: FightOptions & ExportOptions & Goal) => {
      const { vary, win, drop } = options;
      if (win === undefined && drop === undefined) refuse("Give a goal, such as --win 75 or --drop 25.");
      const file = await openEncounter(path, options);
      const result = await running(file, options, (how) => balance(file.encounter, { vary, win, drop }, how));
      const chart = balanceChart(result);
      if (
        !(await saveExports(
          options,
          () => chartTable(chart, Number),
          () => [chart],
        ))
      )
        return;
      report(options, result, () => [
        colour.bold(safe(balanceText(result))),
        "",
        barChart(
          result.curve.map(({ count, win, heroDrops }) => ({
            label: `${count}${count === result.count ? " ◀" : ""}`,
            chance: win.chance,
            notes: [between(win), percent(heroDrops.chance)],
          })),
          [result.vary, "party wins", "95% interval", "a hero drops"],
        ),
      ]);
    });
}
