import type { Command } from "commander";
import { refuse } from "../chance/refusal.ts";
import { listOf } from "../chance/typed.ts";
import { setterOf } from "../lab/axis.ts";
import { addedModules } from "../lab/compare.ts";
import type { Question, Variant } from "../lab/question.ts";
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
  const input = changes.reduce<Question["input"]>(
    (so, change) => {
      const [, name = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(change) ?? [];
      if (value === undefined) refuse(`--with takes an input and its value, as in --with ${name}=VALUE.`);
      return setterOf(name, question)(so, value);
    },
    positional && vs.length > 0 ? { [positional]: vs.join("; ") } : {},
  );
  const rules = positional
    ? question.rules
    : await loadRules([...(options.rules ?? []), ...vs.flatMap((list) => listOf(list))]);
  const added = positional ? vs : addedModules(question.rules, rules).map(({ name }) => name);
  if (added.length + changes.length === 0)
    refuse("Those rules are already on with --rules, so there is nothing to compare.");
  return { name: [...added, ...changes].join(", "), rules, input };
}
