import type { Modifier } from "../../../chance/modifier.ts";
import { refuse, suggestion } from "../../../chance/refusal.ts";
import { type Act, action, actionModifiers, ownModifiers } from "../actions/action.ts";
import type { Figure } from "../figure.ts";
import { castPower, whyNotPaid } from "./cast.ts";
import {
  type Casting,
  type CastOptions,
  castOptions,
  choicesFor,
  isHasty,
  mostTargets,
  planCasting,
} from "./casting.ts";
import { isCaster } from "./known.ts";
import { paymentOf } from "./payment.ts";

const planOf = ({ actor, options, targets }: Act<CastOptions>): Casting | string =>
  planCasting(actor, options, targets.length);

function isHastened(act: Act<CastOptions>): boolean {
  const casting = Object.keys(act.options.with).length > 0 && planOf(act);
  return typeof casting === "object" && isHasty(casting);
}

/** A free action takes no Multi-Action penalty. */
export const castingModifiers = (casting: Casting, act: Act): Modifier[] =>
  isHasty(casting) ? ownModifiers(act) : actionModifiers(act);

/** Whom a casting falls on, whoever was named. */
export function recipientsOf(casting: Casting, named: readonly Figure[]): readonly Figure[] {
  const { power, caster } = casting;
  if (power.aim === "place") return [];
  return mostTargets(casting) === 0 ? [caster] : named;
}

function whyNotChosen({ power, caster, options }: Casting): string | undefined {
  if (options.choice === undefined || !power.choice) return undefined;
  // Any Trait can be named, as a skill that the target lacks can be given to it.
  const open = power.choice === "trait" || power.choice === "weapon" ? [] : choicesFor(caster, power);
  if (open.length === 0 || open.some((each) => each === options.choice)) return undefined;
  return `${power.name} cannot be cast for "${options.choice}". ${suggestion(options.choice, open)}`;
}

export const castAction = action({
  id: "cast",
  name: "Cast",
  about: "Rolls the arcane skill for a power. It works on a 4, and does more with a raise.",
  targets: "many",
  takes: "action",
  options: castOptions,
  results: { affects: "Takes effect", wound: "Wound" },
  suits: isCaster,
  mostTargets(act) {
    const casting = planOf(act);
    return typeof casting === "string" ? Number.POSITIVE_INFINITY : Math.max(1, mostTargets(casting));
  },
  unnamed(act) {
    const casting = planOf(act);
    // A casting that makes no sense is refused for that, and not for want of a target.
    if (typeof casting === "string" || mostTargets(casting) === 0) return "self";
    return casting.power.aim === "foe" ? "last" : "none";
  },
  free: isHastened,
  limited: isHastened,
  lengthy(act) {
    const casting = planOf(act);
    if (typeof casting === "string") return false;
    const { extras } = casting.options;
    return (
      casting.power.slow === true ||
      paymentOf(act.actor.rules)
        .extras(casting)
        .some(({ name, slow }) => slow && extras[name])
    );
  },
  forbidden(act) {
    const casting = planOf(act);
    if (typeof casting === "string") return casting;
    if (act.actor.state.shaken) return "A Shaken figure cannot cast.";
    return whyNotChosen(casting) ?? whyNotPaid(casting);
  },
  run(use, act) {
    const casting = planOf(act);
    if (typeof casting === "string") return refuse(casting);
    return castPower(use, casting, recipientsOf(casting, act.targets), {
      modifiers: castingModifiers(casting, act),
      damageModifiers: ownModifiers(act, true),
      rehearsal: act.rehearsal,
    });
  },
});
