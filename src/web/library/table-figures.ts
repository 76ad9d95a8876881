import { withoutBlanks } from "../../import/draft.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import type { swadeGame } from "../../systems/swade/table/game.ts";
import { sender } from "../connection/index.ts";

export const send = sender<typeof swadeGame>("swade");

export async function putOnTable(sheet: Sheet, side: string, count = 1): Promise<boolean> {
  return (await send("add", { sheets: [withoutBlanks(sheet)], count, side, hero: side === "heroes" && sheet.wildCard }))
    .ok;
}
