import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { noteUse, usedThisTurn } from "../actions/action.ts";
import { drawAgain } from "../table/hold.ts";
import { command, figureOf, pieceOf } from "../table/pieces.ts";
import { idSchema } from "../table/state.ts";
import { leadsWildCards, SPARE_CARDS } from "./words.ts";

const SPARE = "spare card";

export const spareCard = command({
  input: z
    .strictObject({
      leader: idSchema.meta({ ...idSchema.meta(), title: "Tactician" }),
      figure: idSchema.meta({ ...idSchema.meta(), title: "For" }),
    })
    .meta({ title: "Tactician's card" })
    .describe("Before anyone acts, a Tactician draws a spare Action Card for allied Extras, who keep the better."),
  by: ({ leader }) => leader,
  run(table, state, { leader, figure }) {
    const [self, ally] = [figureOf(state, table.rules, leader), figureOf(state, table.rules, figure)];
    if (self.state.incapacitated || usedThisTurn(self, SPARE) >= self.sum(SPARE_CARDS))
      refuse("That figure has no spare card this round. It takes the Tactician Edge.");
    const allied = leader !== figure && pieceOf(state, leader).side === pieceOf(state, figure).side;
    if (!allied || (ally.sheet.wildCard && !self.setting(leadsWildCards)))
      refuse("The card goes to allied Extras, or to any ally of a Natural Leader.");
    drawAgain(table, state, figure, () => {
      noteUse(self, SPARE);
      table.story.tell(self, "gives a Tactician's card to", ally);
    });
  },
});
