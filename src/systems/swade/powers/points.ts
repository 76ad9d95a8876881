import type { Use } from "../../../chance/chance.ts";
import { plural, secretOf, verdict } from "../../../chance/story.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import type { Figure } from "../figure.ts";
import { changeFatigue } from "../wounds.ts";
import { dropPowers } from "./active.ts";
import { type Casting, extraOf } from "./casting.ts";
import { arcanaOf } from "./known.ts";
import type { Extra, Payment } from "./payment.ts";
import { pointsLeft, pointsText, spendPoints } from "./pool.ts";
import { extraEffort, RAISE_REFUND } from "./words.ts";

/** The points for +0, +1 and +2. */
const EFFORT = [0, 1, 3];

export function backlash(use: Use, self: Figure): void {
  use.story?.tell(self, "suffers", verdict("Backlash", "bad"));
  changeFatigue(use, self, 1, "Backlash");
  dropPowers(use, self);
}

const effortOf = (casting: Casting): number => EFFORT[extraOf(casting, "effort")] ?? 0;
const priceOf = (casting: Casting): number => casting.cost - extraOf(casting, "short");

export const powerPoints: Payment = {
  name: "Power Points",
  extras({ caster, cost, skill }): Extra[] {
    const short = {
      name: "short",
      label: "Short by (−1 each)",
      counted: true,
      most: cost,
      rare: pointsLeft(caster) >= cost,
    };
    const effort = {
      name: "effort",
      label: "Extra Effort",
      about: "+1 for 1 point, or +2 for 3.",
      counted: true,
      most: 2,
    };
    return [
      { ...short, about: "Points left unpaid: −1 each, and any failure is Backlash." },
      ...(skill === "Focus" && caster.peek(extraEffort).value ? [effort] : []),
    ];
  },
  gauges: (casting) => [
    {
      label: "Cost",
      limitLabel: "Power Points left",
      value: priceOf(casting) + effortOf(casting),
      limit: pointsLeft(casting.caster),
      most: arcanaOf(casting.caster).points,
    },
  ],
  forbidden(casting) {
    const [price, left] = [priceOf(casting) + effortOf(casting), pointsLeft(casting.caster)];
    if (price <= left) return undefined;
    return `${casting.power.name} costs ${pointsText(price)}, with ${left} left. Short it, drop a modifier, or spend a Benny for more.`;
  },
  terms(casting) {
    const { caster } = casting;
    const [short, price] = [extraOf(casting, "short"), priceOf(casting)];
    const backlashes = (roll: TraitResult): boolean => roll.criticalFailure || (short > 0 && roll.successes === 0);
    return {
      summary: pointsText(price + effortOf(casting)),
      risky: short > 0,
      modifiers: [
        { label: "shorted", value: -short },
        { label: "Extra Effort", value: extraOf(casting, "effort") },
      ],
      check: () => ({ final: backlashes }),
      charge(use, roll) {
        const refunds = roll.successes > 1 ? caster.modifiers(RAISE_REFUND) : [];
        for (const { label, value } of refunds)
          use.story?.tell(secretOf([caster.id], `${label}: ${plural(value, "point")} less`));
        const due = refunds.reduce((left, { value }) => Math.max(0, left - value), price);
        spendPoints(use, caster, (roll.successes > 0 ? due : Math.min(1, price)) + effortOf(casting));
        if (backlashes(roll)) backlash(use, caster);
        return { backlash: backlashes(roll) };
      },
    };
  },
};
