import type { z } from "zod";
import type { npcSheetSchema } from "./sheets.ts";
import type { Npc } from "./state.ts";

export type NpcEntry = z.output<typeof npcSheetSchema>;

export function npcSheetOf({ name, scores, weapon, armour, damage, defence, reach, open }: Npc): NpcEntry {
  return { name, ...scores, weapon, armour, damage, defence, reach, open };
}
