import type { Rules } from "../../rulebook/rules.ts";
import { Figure } from "./figure.ts";
import { type Sheet, sheetSchema } from "./sheet.ts";
import { freshState, type State } from "./state.ts";

let average: Sheet | undefined;

/** A sheet of d6s with only what is given changed, for someone of whom a few numbers are known. */
export function plainSheet(name: string, known: Partial<Sheet> = {}): Sheet {
  average ??= sheetSchema.parse({
    name: "Someone",
    attributes: { agility: "d6", smarts: "d6", spirit: "d6", strength: "d6", vigor: "d6" },
    parry: 5,
    toughness: 5,
  });
  return { ...average, name, ...known };
}

export const standIn = (sheet: Sheet, rules: Rules, state?: Partial<State>): Figure =>
  new Figure({ id: sheet.name, name: sheet.name }, sheet, freshState(state), rules);

/** Makes what a procedure derives from its input once, as odds run the procedure again for every branch. */
export function perInput<Input extends object, T>(make: (input: Input) => T): (input: Input) => T {
  const made = new WeakMap<Input, T>();
  return (input) => made.get(input) ?? (made.set(input, make(input)).get(input) as T);
}
