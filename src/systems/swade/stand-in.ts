import type { Rules } from "../../rulebook/rules.ts";
import { Figure } from "./figure.ts";
import { type Sheet, sheetSchema, type Weapon } from "./sheet.ts";
import { freshState, type State } from "./state.ts";
import { halfOf, makeTrait, parseTrait } from "./trait.ts";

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

/** A nameless guard or thug, with one die for all that it does. */
export function genericExtra(
  name: string,
  given: { readonly die: string; readonly damage?: string } & Partial<Pick<Sheet, "parry" | "toughness" | "wildCard">>,
): Sheet {
  const die = makeTrait(parseTrait(given.die));
  const usual = 2 + halfOf(parseTrait(die));
  return plainSheet(name, {
    wildCard: given.wildCard ?? false,
    attributes: { agility: die, smarts: die, spirit: die, strength: die, vigor: die },
    skills: Object.fromEntries(["Athletics", "Fighting", "Notice", "Shooting", "Stealth"].map((skill) => [skill, die])),
    parry: given.parry ?? usual,
    toughness: given.toughness ?? usual,
    weapons: [
      { name: "Melee weapon", damage: given.damage ?? "Str+d6" },
      { name: "Ranged weapon", damage: given.damage ?? "2d6", range: [12, 24, 48] },
    ],
  });
}

export const paperHero = (name: string): Sheet =>
  plainSheet(name, {
    wildCard: true,
    paper: true,
    weapons: [
      ...["d4", "d6", "d8", "d10"].map((die) => ({ name: `Melee, Str+${die}`, damage: `Str+${die}` })),
      ...["2d6", "2d8", "2d10"].map((damage): Weapon => ({ name: `Ranged, ${damage}`, damage, range: [12, 24, 48] })),
    ],
  });

export const standIn = (sheet: Sheet, rules: Rules, state?: Partial<State>): Figure =>
  new Figure({ id: sheet.name, name: sheet.name }, sheet, freshState(state), rules);

/** Makes what a procedure derives from its input once, as odds run the procedure again for every branch. */
export function perInput<Input extends object, T>(make: (input: Input) => T): (input: Input) => T {
  const made = new WeakMap<Input, T>();
  return (input) => made.get(input) ?? (made.set(input, make(input)).get(input) as T);
}
