import { z } from "zod";
import { sideSchema } from "../intents.ts";
import { heroSheetSchema } from "../sheets.ts";
import { rangeSchema } from "../table/fighting.ts";
import { MOST_NPCS, npcEntrySchema } from "../table/roster.ts";

export const encounterSchema = z.strictObject({
  /** The bands between the sides at the start. */
  range: rangeSchema.default(1),
  ambush: sideSchema.optional(),
  heroes: z.array(heroSheetSchema).min(1, "a fight needs a hero.").max(40),
  foes: z.array(npcEntrySchema).min(1, "a fight needs a foe.").max(MOST_NPCS),
});

export type Encounter = z.input<typeof encounterSchema>;
