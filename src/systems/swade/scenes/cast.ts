import { z } from "zod";
import type { Modifier } from "../../../chance/modifier.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Figure } from "../figure.ts";
import type { Check } from "../roll.ts";
import type { Sheet } from "../sheet.ts";
import { skills } from "../skills.ts";
import { plainSheet, standIn } from "../stand-in.ts";
import { traitSchema } from "../trait.ts";

/** A figure, with the roll that it makes in a scene. */
export interface Part {
  readonly self: Figure;
  readonly check: Check;
}

export const MOST_CAST = 12;

/** The name of the skill of someone who is known only by its die. */
export const SKILL = "the skill";

export const skillsField = z.array(traitSchema).min(1).max(MOST_CAST);

export const modifierField = z
  .int()
  .min(-20)
  .max(20)
  .default(0)
  .meta({ examples: [-4, -2, 0, 2, 4] });

export const extraField = z.boolean().default(false);

export const given = (value: number, label = "modifier"): Modifier[] => [{ label, value }];

/** A Wild Card, unless said otherwise, of whom only these Traits are known. */
export function someone(
  name: string,
  { Spirit = "d6", ...known }: Record<string, string>,
  rules: Rules,
  extra = false,
): Figure {
  const attributes = { ...plainSheet(name).attributes, spirit: Spirit };
  return standIn(plainSheet(name, { wildCard: !extra, skills: known, attributes }), rules);
}

export function bareParts(title: string, dice: readonly string[], rules: Rules, modifier = 0, extra = false): Part[] {
  return dice.map((die, place) => ({
    self: someone(dice.length > 1 ? `${title} ${place + 1}` : title, { [SKILL]: die }, rules, extra),
    check: { trait: SKILL, modifiers: given(modifier) },
  }));
}

export const withModifiers = (check: Check, more: readonly Modifier[]): Check => ({
  ...check,
  modifiers: [...(check.modifiers ?? []), ...more],
});

/** The sheet of someone who has one die for every skill and attribute. */
export function standInSheet(
  { name, die, wildCard }: { name: string; die: string; wildCard: boolean },
  rules: Rules,
): Sheet {
  return plainSheet(name, {
    wildCard,
    attributes: { agility: die, smarts: die, spirit: die, strength: die, vigor: die },
    skills: Object.fromEntries(rules.entries(skills).flatMap(({ name, arcane }) => (arcane ? [] : [[name, die]]))),
  });
}

/** How good a figure is at something, for comparing one Trait with another. */
export function rankIn(self: Figure, name: string): number {
  const trait = self.trait(name);
  return trait ? trait.sides + 2 * trait.bonus : 0;
}
