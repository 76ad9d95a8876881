import { type Command, Option } from "commander";
import { lineText } from "../../chance/story.ts";
import { simulate } from "../../lab/fight/simulate.ts";
import { addFightOptions, type FightOptions, openEncounter } from "../fight/encounter-file.ts";
import { exactLines, reportLines } from "../fight/report-lines.ts";
import { running } from "../fight/running.ts";
import { paintedLine } from "../outcome.ts";
import { colour, report } from "../output.ts";

interface Options extends FightOptions {
  readonly exact?: boolean;
  readonly direct?: boolean;
  readonly logs?: boolean;
}

export function define(command: Command): void {
  addFightOptions(command.description("Play an encounter many times, and report each side's chance"))
    .addOption(new Option("--exact", "Solve a duel under plain tactics").conflicts(["trials", "logs", "direct"]))
    .option("--logs", "Also tell a typical fight and a disastrous one")
    .option("--direct", "Run the rules for every step and keep no tables: the same result, slowly")
    .action(async (path: string, options: Options) => {
      const file = await openEncounter(path, options);
      const { encounter, rules } = file;
      if (options.exact) {
        const solved = (await import("../../lab/fight/exact-duel.ts")).solveDuel(encounter, rules);
        return report(options, solved, () => exactLines(solved));
      }
      const result = await running(file, options, (how) => simulate(encounter, { ...how, direct: options.direct }));
      if (!options.logs) return report(options, result, () => reportLines(result));
      const { of, typical, disastrous } = (await import("../../lab/fight/sample-fights.ts")).sampleFights(encounter, {
        seed: result.seed,
        rules,
      });
      report(
        options,
        { ...result, logs: { typical: typical.map(lineText), disastrous: disastrous.map(lineText) } },
        () => [
          reportLines(result),
          ["", colour.bold("A typical fight"), ...typical.map(paintedLine)],
          ["", colour.bold(`The worst of ${of} fights`), ...disastrous.map(paintedLine)],
        ],
      );
    });
}
