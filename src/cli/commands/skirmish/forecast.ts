import type { Command } from "commander";
import { percent } from "../../../chance/figures.ts";
import { chartRows } from "../../../lab/chart.ts";
import { forecastSchema, type Spread } from "../../../systems/skirmish/forecast.ts";
import { forecastChart, forecastVerdict } from "../../../systems/skirmish/outlook.ts";
import { addSchemaFlags } from "../../answers.ts";
import { addExportOptions, type ExportOptions, saveExports } from "../../exports.ts";
import { bar, table } from "../../layout.ts";
import { type CommonOptions, seedOption } from "../../options.ts";
import { report } from "../../output.ts";
import { openRoster, takesRoster } from "../../roster-file.ts";

const spread = ({ mean, low, high }: Spread): string[] => [mean.toFixed(1), `${low}–${high}`];

export function define(command: Command): void {
  addExportOptions(
    takesRoster(command, "Play the next ten battles many times, and chart whether the force withers or holds"),
  ).addOption(seedOption());
  const read = addSchemaFlags(command, forecastSchema.omit({ seed: true }));
  command.action(async (file: string, options: CommonOptions & ExportOptions) => {
    const result = (await openRoster(file, options)).forecast({ ...read(), seed: options.seed });
    const chart = forecastChart(result);
    if (
      !(await saveExports(
        options,
        () => chartRows(chart),
        () => [chart],
      ))
    )
      return;
    const most = Math.max(...result.battles.map(({ serving }) => serving.mean));
    report(options, result, () => [
      table(
        result.battles.map(({ battle, fit, serving, gone, outOfAmmo }) => [
          battle,
          ...spread(serving),
          ...spread(fit),
          gone.toFixed(1),
          percent(outOfAmmo, 0),
          bar(serving.mean / most / 1.5),
        ]),
        ["Battles", "Serving", "80% range", "Fit", "80% range", "Gone", "No ammo"],
      ),
      forecastVerdict(result),
      `${result.trials} campaigns, with seed ${result.seed}.`,
    ]);
  });
}
