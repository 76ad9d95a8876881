import { refuse } from "../chance/refusal.ts";
import type { Rules } from "../rulebook/rules.ts";
import { setterOf } from "./axis.ts";
import { addedModules } from "./compare.ts";
import type { Question, Variant } from "./question.ts";

interface Wanted {
  /** The question's own rules, with more switched on. */
  readonly rules?: Rules;
  readonly notation?: string;
  /** Inputs to change, each as "skill=d10". */
  readonly changes: readonly string[];
}

/** A variant from what someone typed, named after what it changes. */
export function variantFor(question: Question, { rules = question.rules, notation, changes }: Wanted): Variant {
  const { positional } = question.procedure;
  let input: Question["input"] = positional && notation ? { [positional]: notation } : {};
  for (const change of changes) {
    const [, name = "", value] = /^\s*([^=]*?)\s*(?:=(.*))?$/s.exec(change.slice(0, 2000)) ?? [];
    if (value === undefined) refuse(`Give the changed input with its value, as in ${name}=VALUE.`);
    input = setterOf(name, question)(input, value);
  }
  const names = [notation, ...addedModules(question.rules, rules).map(({ name }) => name), ...changes].filter(Boolean);
  if (names.length === 0) refuse("Those rules are already on, so there is nothing to compare.");
  return { name: names.join(", "), rules, input };
}
