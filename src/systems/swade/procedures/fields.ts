import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { policy } from "../../../chance/choices.ts";
import { refuse } from "../../../chance/refusal.ts";
import type { Feature, Sheet } from "../sheet.ts";
import { plainSheet } from "../stand-in.ts";
import { traitSchema } from "../trait.ts";

export const modifier = z
  .int()
  .min(-100)
  .max(100)
  .default(0)
  .meta({ examples: [-4, -2, 0, 2, 4] })
  .describe("Added to the roll");

export const amount = z.int().min(0).max(1000);

export const protection = {
  toughness: amount.meta({ examples: [4, 6, 8, 10, 12] }).describe("The target's Toughness, armour included"),
  armor: amount.default(0).describe("How much of that Toughness is armour"),
  ap: amount.default(0).meta({ title: "AP" }).describe("The weapon's Armor Piercing"),
};

export function checkArmor(armor: number, toughness: number): void {
  if (armor > toughness)
    refuse(`Armor ${armor} is more than Toughness ${toughness}. Give the Toughness with its armour included.`);
}

export const extra = z.boolean().default(false).describe("The roller is an Extra");
export const againstExtra = z.boolean().default(false).describe("The opponent is an Extra");
export const wounds = z
  .int()
  .min(0)
  .max(3)
  .default(0)
  .meta({ examples: [0, 1, 2, 3] })
  .describe("The Wounds already carried");
export const bennies = z
  .int()
  .min(0)
  .max(10)
  .default(0)
  .meta({ examples: [0, 1, 2, 3] })
  .describe("Bennies to spend on rerolling a failure");
export const edgeNames = z.array(z.string().min(1).max(200)).max(50).default([]).meta({ rare: true });
export const named = (names: readonly string[]): Feature[] => names.map((name) => ({ name }));
export const vigor = traitSchema.describe("The figure's Vigor");

/** A sheet with one die for every attribute and for these skills. */
export function sheetWith(
  name: string,
  die: string,
  wildCard: boolean,
  skills: readonly string[] = [],
  more?: Partial<Sheet>,
): Sheet {
  return plainSheet(name, {
    wildCard,
    attributes: { agility: die, smarts: die, spirit: die, strength: die, vigor: die },
    skills: Object.fromEntries(skills.map((skill) => [skill, die])),
    ...more,
  });
}

/** The same use, with a Benny spent on any roll that has fewer successes than are wanted. */
export const rerolling = (use: Use, wanted = 1): Use => ({
  ...use,
  choices: policy({ reroll: ({ facts }) => (Number(facts?.successes) < wanted ? "reroll" : undefined) }),
});

export function checkWounds(isExtra: boolean | undefined, carried = 0): void {
  if (isExtra && carried > 0) refuse("An Extra with a Wound is out of the fight. Leave out --wounds or --extra.");
}
