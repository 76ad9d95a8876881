import { z } from "zod";
import { sheetSchema } from "../sheet.ts";
import { command } from "./pieces.ts";
import { addFigures } from "./roster.ts";
import { startFight } from "./rounds.ts";
import { HEROES, MOST_FIGURES, nameSchema } from "./state.ts";
import { settle } from "./turns.ts";

/** Brings a planned encounter to the table and starts it, as one change that one undo takes back. */
export const setOut = command({
  input: z.strictObject({
    members: z
      .array(
        z.strictObject({
          sheet: sheetSchema,
          count: z.int().min(1).max(MOST_FIGURES),
          side: nameSchema,
          bennies: z.int().min(0).max(100).optional(),
          benched: z.boolean().default(false).describe("It arrives later"),
        }),
      )
      .max(MOST_FIGURES),
    ambush: nameSchema.optional(),
  }),
  run(table, state, { members, ambush }) {
    const present = state.figures.filter(({ side }) => side === HEROES).map(({ sheet }) => state.sheets[sheet]?.name);
    for (const { sheet, bennies, ...how } of members) {
      // The party that is already at the table keeps its Wounds and its Bennies.
      if (how.side === HEROES && present.includes(sheet.name)) continue;
      for (const piece of addFigures(table, state, sheet, { ...how, hero: how.side === HEROES && sheet.wildCard }))
        piece.state.bennies = bennies ?? piece.state.bennies;
    }
    if (state.fight) settle(table, state);
    else startFight.run(table, state, { ambush, notice: 0 });
  },
});
