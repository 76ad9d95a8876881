import type { Command } from "commander";
import { solveProcedure } from "../../rulebook/procedure.ts";
import { oddsCharts } from "../odds-chart.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption, seedOption } from "../options.ts";
import { report } from "../output.ts";
import { addProcedureCommands, checkFlags } from "../procedures.ts";

export async function define(odds: Command, [word = ""]: readonly string[]): Promise<void> {
  odds.description("Exact odds of dice notation or of any procedure");
  await addProcedureCommands(odds, word, (command, procedure, input) => {
    for (const make of [rulesOption, seedOption, jsonOption]) command.addOption(make());
    command.action(async () => {
      const options = command.opts<CommonOptions>();
      const result = solveProcedure(procedure, checkFlags(procedure, input()), {
        rules: await loadRules(options.rules),
      });
      report(options, result, () => oddsCharts(result.odds, procedure.outcome));
    });
  });
}
