import { z } from "zod";
import type { Use } from "../../chance/chance.ts";
import { plural } from "../../chance/story.ts";
import type { Effect } from "../../rulebook/vocabulary.ts";
import type { Figure } from "../swade/figure.ts";
import { beginLasting, endLasting, isUnder } from "../swade/lasting.ts";
import type { Situation } from "../swade/situation.ts";
import { inTally, withTally } from "../swade/state.ts";
import { woundsCarried } from "../swade/wounds.ts";
import { bloodPerWound } from "./words.ts";

const FRESH = "Fresh Blood";
export const STORED = "stored blood";

const freshBlood = (self: Figure): number => (isUnder(self, FRESH) ? inTally(self.state.marks, FRESH) : 0);

/** The points that a blood mage can add to the Power Limit: those just drawn, and those in the ritual weapon. */
export const bloodOf = (self: Figure): number => freshBlood(self) + inTally(self.state.marks, STORED);

/** Fresh blood goes first, and what is not used of it is lost: it serves for one casting. */
export function spendBlood(use: Use, self: Figure, points: number): void {
  const { state } = self;
  const stored = inTally(state.marks, STORED) - Math.max(0, points - freshBlood(self));
  state.marks = withTally(withTally(state.marks, FRESH, 0), STORED, stored);
  use.story?.tell(self, `spends ${plural(points, "point")} of blood`);
  endLasting(use, self, FRESH);
}

export const drawBlood: Effect<Situation> = {
  name: "drawBlood",
  about: "After a hit, gathers points for Blood Magic from the Wounds that it dealt",
  schema: z.literal(true),
  apply(use, { self, context: { other, weapon, wounds = 0 } }) {
    if (!other || wounds === 0) return;
    const { state } = self;
    const points = Math.min(wounds, woundsCarried(other) + 1) * self.setting(bloodPerWound);
    if (/\britual\b/i.test(`${weapon?.name} ${weapon?.notes}`)) {
      state.marks = withTally(state.marks, STORED, inTally(state.marks, STORED) + points);
      use.story?.tell(self, `stores ${plural(points, "point")} of blood in ${weapon?.name}`);
      return;
    }
    state.marks = withTally(state.marks, FRESH, freshBlood(self) + points);
    use.story?.tell(self, `draws ${plural(points, "point")} of blood`);
    beginLasting(use, self, { name: FRESH, rules: [] }, 2);
  },
};
