import type { Command } from "commander";
import { listOf } from "../chance/typed.ts";
import type { Question, Variant } from "../lab/question.ts";
import { variantFor } from "../lab/variant.ts";
import type { Procedure } from "../rulebook/procedure.ts";
import { type CommonOptions, loadRules } from "./options.ts";

export interface VariantOptions extends CommonOptions {
  readonly vs?: readonly string[];
  readonly with?: readonly string[];
}

export const collect = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export function addVariantOptions(command: Command, { positional }: Procedure): void {
  if (positional) command.option(`--vs <${positional}>`, "The other dice", collect);
  else command.option("--vs <rules>", "The rule modules that the variant adds, by id or file", collect);
  command.option("--with <input=value>", "An input that the variant changes, such as skill=d10", collect);
}

/** The variant that the flags ask for, if any. For notation, `--vs` is other notation. */
export async function readVariant(question: Question, options: VariantOptions): Promise<Variant | undefined> {
  const { vs = [], with: changes = [] } = options;
  if (vs.length + changes.length === 0) return undefined;
  const { positional } = question.procedure;
  if (positional) return variantFor(question, { notation: vs.join("; "), changes });
  const rules = await loadRules([...(options.rules ?? []), ...vs.flatMap((list) => listOf(list))]);
  return variantFor(question, { rules, changes });
}
