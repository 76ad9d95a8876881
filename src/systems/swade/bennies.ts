import type { Use } from "../../chance/chance.ts";
import type { Decision } from "../../chance/choices.ts";
import { refuse } from "../../chance/refusal.ts";
import { plural } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import { foeBennies, heroBennies } from "./vocabulary/parameters.ts";
import { STARTING_BENNIES } from "./vocabulary/stats.ts";

export const hasBenny = ({ state, purse }: Figure): boolean => state.bennies > 0 || (purse?.bennies ?? 0) > 0;

/** A figure's own Bennies go first, then the GM's. */
export function spendBenny(use: Use, self: Figure, why: string): void {
  const purse = self.state.bennies > 0 ? self.state : self.purse;
  if (!purse?.bennies) refuse(`There is no Benny left ${why}.`);
  purse.bennies -= 1;
  use.story?.tell(self, `spends ${purse === self.state ? "a Benny" : "one of the GM's Bennies"} ${why}`);
}

export function gainBennies(use: Use, self: Figure, count: number, source: string): void {
  const gained = Math.max(count, -self.state.bennies);
  if (gained === 0) return;
  self.state.bennies += gained;
  use.story?.tell(self, gained > 0 ? "gains" : "loses", `${plural(Math.abs(gained), "Benny", "Bennies")} (${source})`);
}

/** A sheet that gives its Bennies has already counted its Edges. */
export function startingBennies(self: Figure, hero: boolean): number {
  const { bennies, wildCard } = self.sheet;
  if (bennies !== undefined || !wildCard) return bennies ?? 0;
  return Math.max(0, self.setting(hero ? heroBennies : foeBennies) + self.sum(STARTING_BENNIES));
}

/** Offers a Benny for a reroll, and spends it if the offer is taken. */
export function buysReroll(
  use: Use,
  self: Figure,
  what: string,
  facts: { kind: string; successes: number },
  prospects: Decision["prospects"],
  worry?: string,
): boolean {
  if (use.choices.ignoresOffers || (use.choices.keepsSuccesses && facts.successes > 0) || !hasBenny(self)) return false;
  const answer = use.choices.choose({
    what: "reroll",
    who: self,
    options: ["keep", "reroll"],
    usual: "keep",
    facts: worry ? { ...facts, costly: true } : facts,
    offer: (facts.successes === 0 || worry) && self.state.bennies > 0 ? "pressing" : "quiet",
    prospects,
    describe: () => ({
      prompt: `${worry ?? ""} Spend a Benny to reroll ${what}?`.trim(),
      labels: { keep: "Keep", reroll: `Reroll ${what}` },
    }),
  });
  if (answer === "reroll") spendBenny(use, self, `to reroll ${what}`);
  return answer === "reroll";
}
