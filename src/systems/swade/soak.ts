import type { Use } from "../../chance/chance.ts";
import type { Prospects } from "../../chance/choices.ts";
import { amended } from "../../chance/lists.ts";
import { prospectsOf } from "../../chance/prospects.ts";
import { plural, verdict } from "../../chance/story.ts";
import { hasBenny, spendBenny } from "./bennies.ts";
import type { Figure } from "./figure.ts";
import { pointsForSoak } from "./powers/soak-points.ts";
import { type Check, rollFor } from "./roll.ts";
import type { Context } from "./situation.ts";
import { canSoak } from "./vocabulary/parameters.ts";

export const maySoak = (self: Figure, context: Context): boolean => hasBenny(self) && self.setting(canSoak, context);

const soakCheck = (wounds: number, context: Context): Check => ({
  trait: "Vigor",
  what: "Soak",
  context: amended(context, { roll: "soak" }),
  target: { upTo: wounds },
  verdict: (soaked) => (soaked ? verdict(`Soaks ${Math.min(soaked, wounds)}`, "good") : verdict("Soaks none", "bad")),
});

/** They leave the attacker out, so that they rest on the figure's own numbers alone. */
function soakProspects(self: Figure, wounds: number, context: Context): Prospects | undefined {
  if (self.sheet.paper) return undefined;
  const check = soakCheck(wounds, { ...context, other: undefined });
  return prospectsOf(
    (use) => rollFor(use, self.copy(), check).successes,
    wounds > 1 ? { "Soaks one or more": 1, "Soaks all": wounds } : { "Soaks it": 1 },
  );
}

/** The Wounds that are left after a Soak, if the figure chooses one. Each success and raise cancels a Wound. */
export function soak(use: Use, self: Figure, wounds: number, context: Context): number {
  if (!maySoak(self, context)) return wounds;
  // The table does not stop for every Extra on whom the GM could spend a Benny.
  const expected = self.sheet.wildCard || self.state.bennies > 0;
  const answer = use.choices.choose({
    what: "soak",
    who: self,
    options: ["soak", "take"],
    usual: expected ? "soak" : "take",
    facts: { wounds },
    offer: expected ? undefined : "quiet",
    prospects: () => soakProspects(self, wounds, context),
    describe: () => ({
      prompt: `Spend a Benny to Soak ${plural(wounds, "Wound")}?`,
      labels: { soak: "Soak", take: wounds > 1 ? "Take the Wounds" : "Take the Wound" },
    }),
  });
  if (answer === "take") return wounds;
  spendBenny(use, self, "to Soak");
  const { successes } = rollFor(
    use,
    self,
    amended(soakCheck(wounds, context), { modifiers: pointsForSoak(use, self) }),
  );
  return Math.max(0, wounds - successes);
}
