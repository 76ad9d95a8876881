import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { verdict } from "../../../chance/story.ts";
import { gangUpOption, rareFlag } from "../attacks/options.ts";
import { gangUpModifier, vulnerableModifier } from "../attacks/to-hit.ts";
import { applyCondition, clearCondition, isHeld } from "../conditions.ts";
import { dealDamage } from "../damage.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { rollOpposed } from "../opposed.ts";
import { type Check, rollFor } from "../roll.ts";
import { scaleGap, sizeOf } from "../size.ts";
import { rungOf } from "../trait.ts";
import { type Act, action, actionModifiers } from "./action.ts";
import { bestOf } from "./test.ts";

const MOST_SIZES_LARGER = 2;

function whyNotMoved({ actor, targets }: Act): string | undefined {
  const target = at(targets, 0);
  if (target === actor) return "Choose someone else as the target.";
  return sizeOf(target) - sizeOf(actor) > MOST_SIZES_LARGER ? "The target is more than two Sizes larger." : undefined;
}

export const grappleAction = action({
  id: "grapple",
  name: "Grapple",
  about: "Opposed Athletics. A win Entangles the foe, and a raise or a second win Binds it.",
  targets: "one",
  takes: "action",
  rare: true,
  options: z.strictObject({ gangUp: gangUpOption }),
  results: { held: "Held", bound: "Bound" },
  melee: () => true,
  forbidden: whyNotMoved,
  run(use, act) {
    const [{ actor }, target] = [act, at(act.targets, 0)];
    const context = { other: target, action: "grapple" };
    const modifiers = [
      ...gangUpModifier(actor, target, act.options.gangUp, context),
      ...vulnerableModifier(target),
      { label: "Scale", value: -Math.abs(scaleGap(actor, target)) },
      ...actionModifiers(act),
    ];
    const opening = () => [actor, "grapples", target];
    const check = { trait: "Athletics", context, modifiers, opening, target: { upTo: 2 } };
    const { successes } = rollOpposed(use, actor, check, target, { trait: "Athletics" });
    if (successes === 0) return {};
    const bound = successes > 1 || isHeld(target);
    applyCondition(use, target, bound ? "bound" : "entangled");
    target.state.heldBy = actor.id;
    if (bound && actor.state.grip === "free") actor.state.grip = "holding";
    return { held: true, bound };
  },
});

const whyNotHolding = ({ actor, targets }: Act): string | undefined =>
  targets[0]?.state.heldBy === actor.id ? undefined : "That figure is not in this one's grip. Grapple it first.";

export const crushAction = action({
  id: "crush",
  name: "Crush",
  about: "Strength as damage to a foe in the grappler's grip.",
  targets: "one",
  takes: "action",
  rare: true,
  options: z.strictObject({}),
  results: { shaken: "Shaken", wound: "Wound" },
  forbidden: whyNotHolding,
  run(use, act) {
    const [{ actor: attacker }, target] = [act, at(act.targets, 0)];
    use.story?.tell(attacker, "crushes", target);
    const context = { action: "crush", attack: "melee" } as const;
    const { shaken, wounds } = dealDamage(use, { attacker, target, damage: "Str", modifiers: act.modifiers, context });
    return { shaken, wound: wounds > 0 };
  },
});

export const releaseAction = action({
  id: "release",
  name: "Let go",
  about: "Ends a grapple.",
  targets: "one",
  takes: "free",
  rare: true,
  options: z.strictObject({}),
  results: {},
  forbidden: whyNotHolding,
  run(use, { targets }) {
    clearCondition(use, at(targets, 0), "entangled", "let go");
    return {};
  },
});

export const escapeAction = action({
  id: "escape",
  name: "Break free",
  about: "Athletics, or Strength at −2, opposed by a grappler. Bound becomes Entangled, and a raise frees outright.",
  targets: "none",
  aim: "grappler",
  takes: "action",
  whileBound: true,
  options: z.strictObject({
    using: z
      .enum(["Athletics", "Strength"])
      .optional()
      .meta({ labels: { undefined: "The better" } })
      .describe("The better of the two, when not given"),
  }),
  results: { looser: "Success", free: "Free" },
  suits: isHeld,
  mostTargets: () => 1,
  forbidden: ({ actor }) => (isHeld(actor) ? undefined : "That figure is neither Entangled nor Bound."),
  run(use, act) {
    const [{ actor }, [grappler]] = [act, act.targets];
    const stronger = rungOf(actor.trait("Strength")) - 2 > rungOf(actor.trait("Athletics"));
    const trait = act.options.using ?? (stronger ? "Strength" : "Athletics");
    const check: Check = {
      trait,
      what: `${trait} to break free`,
      context: { action: "escape" },
      modifiers: [{ label: "brute force", value: trait === "Strength" ? -2 : 0 }, ...actionModifiers(act)],
      target: { upTo: 2 },
    };
    const { successes } = grappler
      ? rollOpposed(use, actor, check, grappler, { trait: "Athletics" })
      : rollFor(use, actor, check);
    if (successes === 0) return {};
    const free = successes > 1 || actor.state.grip === "entangled";
    if (free) clearCondition(use, actor, "entangled");
    else {
      actor.state.grip = "entangled";
      use.story?.tell(actor, "is now only", verdict("Entangled"));
    }
    return { looser: true, free };
  },
});

const shoving = (self: Figure): Pick<Check, "trait"> & { modifiers: Modifier[] } => ({
  trait: bestOf(self, ["Strength", "Athletics"]),
  modifiers: [{ label: "shield", value: self.sheet.shield?.parry ?? 0 }],
});

export const pushAction = action({
  id: "push",
  name: "Push",
  about: "Opposed Strength or Athletics, to drive a foe back 1″, or 2″ with a raise, and perhaps knock it prone.",
  targets: "one",
  takes: "action",
  rare: true,
  options: z.strictObject({ runUp: rareFlag("With a run-up", "+2 after running 2″ or more") }),
  results: { pushed: "Pushed", prone: "Prone" },
  melee: () => true,
  forbidden: whyNotMoved,
  run(use, act) {
    const [{ actor }, target] = [act, at(act.targets, 0)];
    const { trait, modifiers } = shoving(actor);
    modifiers.push(
      { label: "run-up", value: act.options.runUp || actor.state.running ? 2 : 0 },
      ...vulnerableModifier(target),
      ...actionModifiers(act),
    );
    const opening = () => [actor, "pushes", target, `with ${trait}`];
    const check = { trait, modifiers, opening, context: { action: "push" }, target: { upTo: 2 } };
    const { successes } = rollOpposed(use, actor, check, target, shoving(target));
    if (successes === 0) return {};
    use.story?.tell(target, "is driven back up to", verdict(`${successes * (scaleGap(actor, target) > 0 ? 2 : 1)}″`));
    if (target.state.prone) return { pushed: true, prone: true };
    const footing = rollFor(use, target, {
      trait: "Athletics",
      what: "Athletics to stay up",
      context: { roll: "resist", tags: ["balancing"] },
      modifiers: [{ label: "pushed with a raise", value: successes > 1 ? -2 : 0 }],
      target: { upTo: 1 },
      verdict: verdicts("falls", "stays up"),
    });
    if (footing.successes === 0) applyCondition(use, target, "prone");
    return { pushed: true, prone: footing.successes === 0 };
  },
});
