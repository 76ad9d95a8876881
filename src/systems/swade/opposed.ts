import type { Use } from "../../chance/chance.ts";
import { secretOf, verdict } from "../../chance/story.ts";
import { successVerdict } from "../../chance/target.ts";
import { summed } from "../../rulebook/step.ts";
import type { Figure } from "./figure.ts";
import { type Check, rollFor } from "./roll.ts";
import { mirrored } from "./situation.ts";
import { raiseStep } from "./vocabulary/parameters.ts";

export interface Contest {
  /** The actor's: 0 for a loss or a tie, 1 for a win, and one more for each raise over the defender's total. */
  readonly successes: number;
  readonly criticalFailure: boolean;
}

/** The actor finishes rolling first, and must succeed. The defender then resists by equalling that total. */
export function rollOpposed(use: Use, actor: Figure, check: Check, defender: Figure, resistance: Check): Contest {
  const context = { ...check.context, other: defender };
  const acted = summed(use, () =>
    rollFor(use, actor, {
      ...check,
      context,
      observe: [...(check.observe ?? []), "total"],
      verdict: (result) => successVerdict(Math.min(1, result)),
    }),
  );
  if (acted.successes === 0) return { successes: 0, criticalFailure: acted.criticalFailure };
  const successes = summed(use, () =>
    resistTotal(use, actor, { ...check, context }, acted.total, defender, resistance),
  );
  return { successes, criticalFailure: false };
}

/** The defender's half of an opposed roll. Gives the actor's successes. */
export function resistTotal(
  use: Use,
  actor: Figure,
  check: Check,
  total: number,
  defender: Figure,
  resistance: Check,
): number {
  const context = { ...check.context, other: defender };
  const [step, most] = [actor.setting(raiseStep, context), check.target?.upTo ?? 100];
  const resisted = rollFor(use, defender, {
    ...resistance,
    context: { ...mirrored(actor, context), roll: "resist", against: check.trait, ...resistance.context },
    target: { value: total, label: "their", secretOf: actor.id, upTo: 1 },
    observe: ["total"],
    totalsFrom: total - step * (most - 1),
    totalsTo: total,
    verdict: (successes) => (successes ? verdict("resists", "good") : verdict("does not resist", "bad")),
  });
  if (resisted.successes > 0) return 0;
  const margin = Math.max(0, total - resisted.total);
  const successes = Math.min(most, 1 + Math.floor(margin / step));
  use.story?.tell(actor, successVerdict(successes, ["", "wins"]), secretOf([actor.id, defender.id], `by ${margin}`));
  return successes;
}
