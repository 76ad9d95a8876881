import { z } from "zod";
import { type Module, provide } from "../../../rulebook/module.ts";
import { action } from "../actions/action.ts";
import { moreActions } from "../actions/list.ts";
import { applyCondition } from "../conditions.ts";
import { beginLasting, endLasting, isUnder } from "../lasting.ts";
import { dropPowers, sustainingPenalty } from "./active.ts";
import type { Casting } from "./casting.ts";
import { isCaster } from "./known.ts";
import { type Payment, payment } from "./payment.ts";
import { backlash } from "./points.ts";

const PREPARED = "Power Preparation";

const penaltyOf = ({ cost }: Casting): number => Math.ceil(cost / 2);

const prepare = action({
  id: "prepare",
  name: "Prepare a power",
  about: "A whole turn spent still and undisturbed cancels 2 points of the cost's penalty on the next.",
  targets: "none",
  takes: "action",
  rare: true,
  options: z.strictObject({}),
  results: {},
  suits: isCaster,
  forbidden: ({ actor: { state } }) =>
    state.actionsTaken + state.extraActions > 0 || state.running
      ? "Preparing a power takes the whole turn."
      : undefined,
  run(use, { actor }) {
    beginLasting(use, actor, { name: PREPARED, rules: [{ on: "shaken", do: [{ end: PREPARED }] }] }, 2);
    return {};
  },
});

const withoutPoints: Payment = {
  name: "No Power Points",
  results: { shaken: "Shaken" },
  extras: () => [],
  gauges: () => [],
  forbidden: () => undefined,
  burden: sustainingPenalty,
  terms(casting) {
    const { caster, cost } = casting;
    const prepared = isUnder(caster, PREPARED) ? Math.min(2, penaltyOf(casting)) : 0;
    return {
      summary: `Cost ${cost}`,
      modifiers: [
        { label: "cost", value: -penaltyOf(casting) },
        { label: PREPARED, value: prepared },
      ],
      sustained: "yes",
      charge(use, { successes, criticalFailure }) {
        if (prepared) endLasting(use, caster, PREPARED);
        if (criticalFailure) backlash(use, caster);
        if (successes === 0) {
          applyCondition(use, caster, "shaken", "a failed casting");
          dropPowers(use, caster);
        }
        return { backlash: criticalFailure, shaken: successes === 0 };
      },
    };
  },
};

export const noPowerPoints: Module = {
  id: "no-power-points",
  name: "No Power Points",
  about:
    "Powers cost nothing, and are cast at a penalty of half their cost. Failure Shakes the caster and ends their powers.",
  set: { usesPowerPoints: false },
  hooks: [provide(payment, withoutPoints), provide(moreActions, prepare)],
};
