import { z } from "zod";
import { times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";

/** What a damage field says: "Str+d6+1" is the wielder's Strength, a d6, and 1. */
export interface DamageDice {
  readonly strength: boolean;
  /** The sides of each die, as written. */
  readonly dice: readonly number[];
  readonly bonus: number;
}

const TERM = String.raw`(?:@?str(?:ength)?|(\d{0,2})d(\d{1,3})(?:!!?|x)?|(\d{1,3}))`;
const DAMAGE = new RegExp(String.raw`^${TERM}(?:\+${TERM}|-\d{1,3}){0,20}$`);
const NOT_DAMAGE =
  "is not damage. Write it as 2d6+1, d8+d6 or Str+d6, within the limit of 99 dice of 2 to 999 sides in a term.";
const read = new Map<string, DamageDice>();

export function readDamage(text: string): DamageDice | undefined {
  const tidy = text.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-");
  if (!DAMAGE.test(tidy)) return undefined;
  const dice: number[] = [];
  let bonus = 0;
  for (const [, minus, count, sides, flat] of tidy.matchAll(new RegExp(`(-?)${TERM}`, "g"))) {
    if (sides) dice.push(...times(Number(count || 1), () => Number(sides)));
    else if (flat) bonus += Number(minus + flat);
  }
  return dice.every((sides) => sides > 1) ? { strength: tidy.includes("str"), dice, bonus } : undefined;
}

export function parseDamage(text: string): DamageDice {
  const damage = read.get(text) ?? readDamage(text) ?? refuse(`"${text}" ${NOT_DAMAGE}`);
  if (read.size < 1000) read.set(text, damage);
  return damage;
}

export const damageSchema = z
  .string()
  .refine((text) => readDamage(text) !== undefined, { error: ({ input }) => `"${String(input)}" ${NOT_DAMAGE}` })
  .meta({ examples: ["2d4", "2d6", "2d8", "2d10", "3d6"] });
