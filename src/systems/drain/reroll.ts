import type { Use } from "../../chance/chance.ts";
import type { TraitResult } from "../../chance/trait-result.ts";
import type { Figure } from "../swade/figure.ts";

type Backlashes = (roll: TraitResult) => boolean;

/** The caster's choice between a roll and its reroll, as a better result can bring Drain or backlash with it. */
export function chooseRoll(
  use: Use,
  self: Figure,
  earlier: TraitResult,
  later: TraitResult,
  backlashes: Backlashes,
): TraitResult {
  const harm = (roll: TraitResult): number => (backlashes(roll) ? 3 : Math.sign(roll.aces));
  // No backlash first, then a working power, then no Drain, then a raise.
  const worth = (roll: TraitResult): number =>
    4 * Math.sign(roll.successes) - 2 * harm(roll) + Number(roll.successes > 1);
  const inWords = (roll: TraitResult): string =>
    `${["failure", "success", "raise"][Math.min(2, roll.successes)]}, ${backlashes(roll) ? "with backlash" : roll.aces > 0 ? "with Drain" : "no Drain"}`;
  const ahead = (later.observed.total ?? 0) - (earlier.observed.total ?? 0);
  const answer = use.choices.choose({
    what: "keep roll",
    who: self,
    options: ["earlier", "later"],
    usual: (worth(later) - worth(earlier) || ahead) > 0 ? "later" : "earlier",
    // There is nothing to weigh when one roll is as good in both ways.
    offer: (later.successes - earlier.successes || ahead) * (harm(later) - harm(earlier)) > 0 ? undefined : "quiet",
    describe: () => ({
      prompt: "Which roll do you keep?",
      labels: { earlier: `Keep the earlier roll: ${inWords(earlier)}`, later: `Keep the reroll: ${inWords(later)}` },
    }),
  });
  return answer === "later" ? later : earlier;
}
