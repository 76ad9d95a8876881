import type { Command } from "commander";
import { Z95 } from "../chance/interval.ts";
import { describeNotation } from "../chance/notation/make.ts";
import { parseNotation } from "../chance/notation/parse.ts";
import { nearest, refuse } from "../chance/refusal.ts";
import type { Question } from "../lab/question.ts";
import type { Procedure } from "../rulebook/procedure.ts";
import { rollProcedure } from "../rulebook/roll.ts";
import { commandAt } from "./command-tree.ts";
import { addExportOptions } from "./exports.ts";
import {
  type CommonOptions,
  jsonOption,
  loadRules,
  noteUnusedRules,
  rulesOption,
  seedOption,
  trialsOption,
} from "./options.ts";
import { colour, safe } from "./output.ts";
import { addFields, addProcedureCommands, checkFlags, systemUnder } from "./procedures.ts";

/** Reads the question from a parsed command. `fill` adds, for checking only, the inputs that a sweep will supply. */
export type Ask = (fill?: (input: Question["input"]) => Question["input"]) => Promise<Question>;

/** Lets `parent` be followed by any procedure with its flags, or by dice notation. */
export async function addQuestions(
  parent: Command,
  word: string,
  configure: (command: Command, ask: Ask, procedure: Procedure) => void,
): Promise<void> {
  const setUp = (command: Command, procedure: Procedure, input: () => Record<string, unknown>): void => {
    const ask: Ask = async (fill = (input) => input) => {
      const { rules, trials, seed } = command.opts<CommonOptions>();
      const given = input();
      checkFlags(procedure, fill(given));
      if (procedure === rollProcedure) await noteUnusedRules(rules);
      return { procedure, input: given, rules: await loadRules(rules), trials, seed };
    };
    configure(command, ask, procedure);
    for (const make of [rulesOption, trialsOption, seedOption, jsonOption]) command.addOption(make());
    addExportOptions(command);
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

type Sampled = Pick<Question, "trials" | "seed">;

/** How far an estimate can be trusted. */
export function trialsNote({ trials, seed }: Sampled): string[] {
  if (!trials) return [];
  const margin = ((Z95 * 50) / Math.sqrt(trials)).toFixed(2);
  return [`Estimated from ${trials} trials with seed ${seed}: at 95%, each chance is within ±${margin} points.`];
}

/** How a question was understood and answered. */
export function headingOf({ procedure, input }: Question, sampled: Sampled): string[] {
  const notation = procedure === rollProcedure && parseNotation(String(input.notation), input.strength as string);
  const lines = [...(notation ? [colour.bold(safe(describeNotation(notation)))] : []), ...trialsNote(sampled)];
  return lines.length > 0 ? [...lines, ""] : [];
}
