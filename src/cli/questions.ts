import type { Command } from "commander";
import { Z95 } from "../chance/interval.ts";
import { describeNotation } from "../chance/notation/make.ts";
import { parseNotation } from "../chance/notation/parse.ts";
import { nearest, refuse } from "../chance/refusal.ts";
import type { Question } from "../lab/question.ts";
import type { Procedure } from "../rulebook/procedure.ts";
import { rollProcedure } from "../rulebook/roll.ts";
import { commandAt } from "./command-tree.ts";
import { type CommonOptions, loadRules, noteUnusedRules } from "./options.ts";
import { colour, safe } from "./output.ts";
import { addFields, addProcedureCommands, checkFlags, systemUnder } from "./procedures.ts";

/** Reads the question from a parsed command. `filled` stands in for inputs that a sweep will supply. */
export type Ask = (filled?: Readonly<Record<string, unknown>>) => Promise<Question>;

/** Lets `parent` be followed by any procedure with its flags, or by dice notation. */
export async function addQuestions(
  parent: Command,
  word: string,
  configure: (command: Command, ask: Ask, procedure: Procedure) => void,
): Promise<void> {
  const setUp = (command: Command, procedure: Procedure, input: () => Record<string, unknown>): void => {
    const ask: Ask = async (filled) => {
      const { rules, trials, seed } = command.opts<CommonOptions>();
      const given = checkFlags(procedure, { ...input(), ...filled });
      if (procedure === rollProcedure) await noteUnusedRules(rules);
      return { procedure, input: given, rules: await loadRules(rules), trials, seed };
    };
    configure(command, ask, procedure);
  };
  const wordy = /^(?:[a-z]*|5e|--?h(?:elp)?)$/.test(word);
  if (word !== "roll" && (wordy || (await systemUnder(word))) && (await addProcedureCommands(parent, word, setUp)))
    return;
  const meant =
    wordy &&
    nearest(
      word,
      parent.commands.map((command) => command.name()),
    );
  if (meant) refuse(`There is no procedure "${word}". Did you mean "${meant}"?`);
  const command = word === "roll" ? commandAt(parent, [word]) : parent;
  setUp(command, rollProcedure, addFields(command, rollProcedure));
}

/** How a question was understood, and how far an estimate can be trusted. */
export function headingOf(
  { procedure, input }: Question,
  { trials, seed }: Pick<Question, "trials" | "seed">,
): string[] {
  const read =
    procedure === rollProcedure && describeNotation(parseNotation(String(input.notation), input.strength as string));
  const lines = [
    read && colour.bold(safe(read)),
    trials &&
      `Estimated from ${trials} trials with seed ${seed}: each chance is within ±${((Z95 * 50) / Math.sqrt(trials)).toFixed(2)} points.`,
  ].filter((line) => typeof line === "string");
  return lines.length > 0 ? [...lines, ""] : [];
}
