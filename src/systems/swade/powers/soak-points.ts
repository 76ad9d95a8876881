import type { Use } from "../../../chance/chance.ts";
import { times } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import type { Figure } from "../figure.ts";
import { pointsLeft, spendPoints } from "./pool.ts";
import { SOAK_POINTS } from "./words.ts";

/** The bonus that a Holy Warrior buys for a Soak. */
export function pointsForSoak(use: Use, self: Figure): Modifier[] {
  const [allowed] = self.modifiers(SOAK_POINTS);
  const most = allowed ? Math.min(allowed.value, pointsLeft(self)) : 0;
  if (!allowed || most <= 0) return [];
  const options = times(most + 1, String);
  const answer = use.choices.choose({
    what: "soak points",
    who: self,
    options,
    usual: String(Math.min(2, most)),
    describe: () => ({
      prompt: `${allowed.label}: how many Power Points for this Soak, at +1 each?`,
      labels: Object.fromEntries(options.map((points) => [points, points === "0" ? "None" : `+${points}`])),
    }),
  });
  spendPoints(use, self, Number(answer), allowed.label);
  return [{ label: allowed.label, value: Number(answer) }];
}
