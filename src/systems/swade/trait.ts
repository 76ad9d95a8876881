import { z } from "zod";
import { refuse } from "../../chance/refusal.ts";

export const ATTRIBUTES = ["agility", "smarts", "spirit", "strength", "vigor"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const TRAIT_DICE = ["d4", "d6", "d8", "d10", "d12"] as const;
export const UNSKILLED = "d4-2";

export interface Trait {
  readonly sides: number;
  readonly bonus: number;
}

const TRAIT = /^\s*1?d\s*(4|6|8|10|12)\s*(?:([+\-−–])\s*(\d{1,2}))?\s*$/i;
const NOT_A_TRAIT = "is not a trait. Write one as d8, d12+2 or d4-2.";
const read = new Map<string, Trait>();

export function parseTrait(text: string): Trait {
  let trait = read.get(text);
  if (!trait) {
    const [, sides, sign, bonus = 0] = TRAIT.exec(text) ?? refuse(`"${text}" ${NOT_A_TRAIT}`);
    trait = { sides: Number(sides), bonus: sign === "+" ? Number(bonus) : 0 - Number(bonus) };
    read.set(makeTrait(trait), trait);
  }
  return trait;
}

export function makeTrait({ sides, bonus }: Trait): string {
  return `d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

/** A trait so many die types up or down. Past d12 each step is +1, and d4 is the floor. */
export function stepTrait({ sides, bonus }: Trait, steps: number): Trait {
  const past = sides === 12 ? Math.max(0, bonus) : 0;
  const rung = Math.max(0, sides / 2 - 2 + past + steps);
  return { sides: Math.min(12, 4 + 2 * rung), bonus: bonus - past + Math.max(0, rung - 4) };
}

/** Its place on the ladder of die types: 0 for a d4, and less for a skill that is lacking. */
export const rungOf = (trait: Trait | undefined): number => (trait ? trait.sides / 2 - 2 + trait.bonus : -2);

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Half a trait's die, and half of what lies past d12, as Parry and Toughness count it. */
export function halfOf({ sides, bonus }: Trait): number {
  return sides / 2 + (sides === 12 && bonus > 0 ? Math.floor(bonus / 2) : 0);
}

export const traitSchema = z
  .string()
  .regex(TRAIT, { error: ({ input }) => `"${String(input)}" ${NOT_A_TRAIT}` })
  .meta({ examples: [...TRAIT_DICE] });
