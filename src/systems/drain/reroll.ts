import type { Use } from "../../chance/chance.ts";
import type { TraitResult } from "../../chance/trait-result.ts";
import type { Figure } from "../swade/figure.ts";

/** A working power first, then no Drain, then a raise. */
const worth = ({ successes, aces }: TraitResult): number =>
  4 * Math.sign(successes) - 2 * Math.sign(aces) + Number(successes > 1);

function inWords({ successes, aces }: TraitResult): string {
  const result = ["failure", "success", "raise"][Math.min(2, successes)];
  return `${result}, ${aces > 0 ? "with" : "no"} Drain`;
}

/** The caster's choice between a roll and its reroll, as a better result can bring Drain with it. */
export function chooseRoll(use: Use, self: Figure, earlier: TraitResult, later: TraitResult): TraitResult {
  const [gain, drain] = [later.successes - earlier.successes, later.aces - earlier.aces];
  const lead = worth(later) - worth(earlier) || (later.observed.total ?? 0) - (earlier.observed.total ?? 0);
  const answer = use.choices.choose({
    what: "keep roll",
    who: self,
    options: ["earlier", "later"],
    usual: lead > 0 ? "later" : "earlier",
    // There is nothing to weigh when one roll is as good in both ways.
    offer: gain * drain > 0 ? undefined : "quiet",
    describe: () => ({
      prompt: "Which roll do you keep?",
      labels: { earlier: `Keep the earlier roll: ${inWords(earlier)}`, later: `Keep the reroll: ${inWords(later)}` },
    }),
  });
  return answer === "later" ? later : earlier;
}
