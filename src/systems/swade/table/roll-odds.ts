import { z } from "zod";
import { onBudget } from "../../../chance/budget.ts";
import { chanceOf } from "../../../chance/distribution.ts";
import { solve } from "../../../chance/explore.ts";
import { Refusal } from "../../../chance/refusal.ts";
import { queryFor } from "../../../rulebook/game.ts";
import { rollSkill } from "../skill-roll.ts";
import { placed } from "./orders.ts";
import { boardOf, PREVIEW_WORK } from "./queries.ts";
import { roll } from "./rolls.ts";
import type { SwadeView } from "./view.ts";

/** For each input of `roll`, its chance of success; null where that rests on numbers that the viewer does not have. */
export const rollOdds = queryFor<SwadeView>()({
  input: z.strictObject({ rolls: z.array(roll.input).max(100) }),
  answer(view, { rolls }, rules): (number | null)[] {
    const board = boardOf(view, rules);
    const chance = ({ figure, against, ...how }: (typeof rolls)[number]): number | null => {
      const pieces = [figure, against ?? []].flat().map((id) => placed(board, id));
      const [self, other] = pieces.map((piece) => board.figure(piece));
      if (!self || pieces.some(({ sheet }) => !sheet || view.sheets[sheet]?.paper)) return null;
      return chanceOf(
        solve((use) => rollSkill(use, self.copy(), { ...how, other: other?.copy() }).successes > 0),
        Boolean,
      );
    };
    const unlessRefused = (each: (typeof rolls)[number]): number | null => {
      try {
        return chance(each);
      } catch (error) {
        if (error instanceof Refusal) return null;
        throw error;
      }
    };
    return onBudget(() => rolls.map(unlessRefused), PREVIEW_WORK);
  },
});
