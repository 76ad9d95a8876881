import type { Command } from "commander";
import { playTold } from "../rulebook/procedure.ts";
import { addPlayOptions, type CommonOptions, loadRules } from "./options.ts";
import { reportPlay } from "./outcome.ts";
import { addProcedureCommands, checkFlags } from "./procedures.ts";

/** Adds the commands that play a procedure once, and says whether `word` starts one. */
export function addProcedures(program: Command, word: string): Promise<boolean> {
  return addProcedureCommands(program, word, (command, procedure, input) => {
    addPlayOptions(command).action(async () => {
      const options = command.opts<CommonOptions>();
      const rules = await loadRules(options.rules);
      const { outcome, lines } = playTold(procedure, checkFlags(procedure, input()), { ...options, rules });
      reportPlay(options, outcome, lines);
    });
  });
}
