import { z } from "zod";
import { armorSchema, shieldSchema, weaponSchema } from "../sheet.ts";

const name = z.string().min(1).max(200);

/** Something that can be bought and carried. It is at most one of a weapon, armour and a shield. */
export const itemSchema = z.strictObject({
  name,
  aliases: z.array(name).optional().describe("Other names that sheets give it"),
  group: z.string().optional().describe("Its heading in the builder"),
  cost: z.number().min(0).optional(),
  weight: z.number().min(0).optional().describe("In pounds"),
  weapon: weaponSchema.omit({ name: true }).optional(),
  armor: armorSchema.omit({ name: true }).optional(),
  shield: shieldSchema.omit({ name: true }).optional(),
});

export type Item = z.output<typeof itemSchema>;
