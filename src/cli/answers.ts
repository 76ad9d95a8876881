import type { Command } from "commander";
import type { z } from "zod";
import { checked } from "../rulebook/input.ts";
import type { Procedure } from "../rulebook/procedure.ts";
import type { Rules } from "../rulebook/rules.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption } from "./options.ts";
import { report } from "./output.ts";
import { addFields, checkFlags } from "./procedures.ts";

interface Answer {
  readonly value: unknown;
  lines(): (string | readonly string[])[];
}

/** Gives a command a flag for each field of a schema, and returns what reads them. */
export function addSchemaFlags<Schema extends z.ZodType>(command: Command, input: Schema): () => z.output<Schema> {
  const asked = { input, outcome: {} } as unknown as Procedure;
  const read = addFields(command, asked);
  return () => checked(input, checkFlags(asked, read())) as z.output<Schema>;
}

/** Sets up a command that is no procedure, but takes its flags from a schema as one does. */
export function defineAnswer<Schema extends z.ZodType>(
  command: Command,
  about: string,
  input: Schema,
  answer: (input: z.output<Schema>, rules: Rules) => Answer,
): void {
  const read = addSchemaFlags(command.description(about), input);
  command.addOption(rulesOption()).addOption(jsonOption());
  command.action(async () => {
    const options = command.opts<CommonOptions>();
    const { value, lines } = answer(read(), await loadRules(options.rules));
    report(options, value, lines);
  });
}
