import { refuse, suggestion } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type Act, type Action, action, actionModifiers } from "../actions/action.ts";
import type { Figure } from "../figure.ts";
import { castPower, whyNotPaid } from "./cast.ts";
import { type Casting, type CastOptions, castOptions, choicesFor, mostTargets, planCasting } from "./casting.ts";
import { isCaster } from "./known.ts";
import { paymentOf } from "./payment.ts";

export const CAST = "cast";

const planOf = ({ actor, options, targets }: Act<CastOptions>): Casting | string =>
  planCasting(actor, options, targets.length);

/** Whom a casting falls on. A helpful power with no target named is on its caster. */
export function recipientsOf(casting: Casting, named: readonly Figure[]): readonly Figure[] {
  const { power, caster } = casting;
  if (power.aim === "place") return [];
  return mostTargets(casting) === 0 || (named.length === 0 && power.aim === "ally") ? [caster] : named;
}

function whyNotAimed(casting: Casting, named: readonly Figure[]): string | undefined {
  const { power, caster, options, area } = casting;
  const most = mostTargets(casting);
  if (power.aim === "foe" && named.length === 0 && !area) return `Choose a target for ${power.name}.`;
  if (most > 0 && named.length > most) return `${power.name} reaches ${plural(most, "target")} like this.`;
  if (new Set(named).size < named.length) return "Each target can be named only once.";
  if (options.choice === undefined || !power.choice) return undefined;
  // Any Trait can be named, as a skill that the target lacks can be given to it.
  const open = power.choice === "trait" || power.choice === "weapon" ? [] : choicesFor(caster, power);
  if (open.length === 0 || open.some((each) => each === options.choice)) return undefined;
  return `${power.name} cannot be cast for "${options.choice}". ${suggestion(options.choice, open)}`;
}

export function castAction(rules: Rules): Action<typeof castOptions> {
  return action({
    id: CAST,
    name: "Cast",
    about: "Rolls the arcane skill for a power. It works on a 4, and does more with a raise.",
    targets: "many",
    takes: "action",
    options: castOptions,
    results: {
      success: "Works",
      raise: "Raise",
      affects: "Takes effect",
      wounds: "Wounds it",
      backlash: "Backlash",
      ...paymentOf(rules).results,
    },
    suits: isCaster,
    forbidden(act) {
      const casting = planOf(act);
      if (typeof casting === "string") return casting;
      if (act.actor.state.grip === "bound") return "A Bound figure cannot cast.";
      return whyNotAimed(casting, act.targets) ?? whyNotPaid(casting);
    },
    run(use, act) {
      const casting = planOf(act);
      if (typeof casting === "string") return refuse(casting);
      const damage = act.modifiers.filter(({ to }) => to === "damage");
      return castPower(use, casting, recipientsOf(casting, act.targets), actionModifiers(act), damage);
    },
  });
}
