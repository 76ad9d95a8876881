import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { at } from "../../../chance/lists.ts";
import { signed } from "../../../chance/modifier.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import type { Condition } from "../../../rulebook/module.ts";
import { coverOption, RANGES, rangeOption, tagsOption } from "../attacks/options.ts";
import { vulnerableModifier } from "../attacks/to-hit.ts";
import { applyCondition } from "../conditions.ts";
import { brutish, TEST_RAISE } from "../features/words.ts";
import type { Figure } from "../figure.ts";
import { beginLasting } from "../lasting.ts";
import { lightModifiers, lightSchema } from "../light.ts";
import { type Contest, rollOpposed } from "../opposed.ts";
import { rollFor } from "../roll.ts";
import { rollCreativeCombat } from "../setting-rules/creative-combat.ts";
import { mirrored } from "../situation.ts";
import { cannotRoll, traitNames } from "../skill-roll.ts";
import { linkedAttribute } from "../skills.ts";
import { ATTRIBUTES, capital, rungOf } from "../trait.ts";
import { creativeCombat, fearless } from "../vocabulary/parameters.ts";
import { SUPPORT_RECEIVED } from "../vocabulary/stats.ts";
import { action, actionModifiers } from "./action.ts";

const traitName = z.string().min(1).max(200).optional();

/** Whichever of these the figure is best at; the first, on a tie. */
export const bestOf = (self: Figure, traits: readonly string[]): string =>
  traits.reduce((best, trait) => (rungOf(self.trait(trait)) > rungOf(self.trait(best)) ? trait : best));

const TESTING = ["Athletics", "Taunt", "Intimidation"];

const withFirst = (first: string, names: readonly string[]): string[] => [...new Set([first, ...names])];

export const testAction = action({
  id: "test",
  name: "Test",
  about: "A skill against its linked attribute, to leave a foe Distracted or Vulnerable, and Shaken on a raise.",
  targets: "one",
  takes: "action",
  whileBound: true,
  options: z.strictObject({
    trait: traitName
      .meta({ title: "Skill", firstIsUsual: true })
      .describe("The best of Athletics, Taunt and Intimidation, when not given"),
    effect: z.enum(["vulnerable", "distracted"]).default("vulnerable").describe("What a win does"),
    onRaise: z
      .enum(["shaken", "prone"])
      .default("shaken")
      .meta({ title: "On a raise", rare: true })
      .describe("What a raise does as well"),
    resist: traitName
      .meta({ title: "Resisted by", rare: true, labels: { undefined: "Its attribute" } })
      .describe("The skill's linked attribute, when not given"),
    range: rangeOption.meta({ ...rangeOption.meta(), rare: true }),
    cover: coverOption.meta({ ...coverOption.meta(), rare: true }),
    light: lightSchema,
    tags: tagsOption,
  }),
  results: { success: "Success", raise: "Raise" },
  choices: (actor) => ({
    trait: withFirst(bestOf(actor, TESTING), traitNames(actor)),
    resist: ATTRIBUTES.map(capital),
  }),
  forbidden({ actor, targets, options }) {
    const [trait, target] = [options.trait ?? bestOf(actor, TESTING), at(targets, 0)];
    if (target === actor) return "Choose someone else as the target.";
    if (linkedAttribute(actor.rules, trait) === "Agility" && actor.state.grip === "bound")
      return "A Bound figure can Test only with words.";
    return cannotRoll(actor, trait) ?? (options.resist && cannotRoll(target, options.resist));
  },
  run(use, act) {
    const { actor, options } = act;
    const [trait, target] = [options.trait ?? bestOf(actor, TESTING), at(act.targets, 0)];
    const context = { other: target, action: "test", roll: "test", trait, tags: options.tags } as const;
    if (nameKey(trait) === "intimidation" && target.setting(fearless, mirrored(actor, context))) {
      use.story?.tell(actor, "tries Intimidation, but", target, "knows no fear");
      return {};
    }
    const modifiers = [
      ...vulnerableModifier(target),
      { label: `${options.range} range`, value: RANGES[options.range ?? "short"] },
      { label: "cover", value: -options.cover },
      ...lightModifiers(actor, options.light, context),
      ...actionModifiers(act),
    ];
    const opening = () => [actor, "Tests", target, `with ${trait}`];
    const { successes } = rollOpposed(use, actor, { trait, context, modifiers, opening, target: { upTo: 2 } }, target, {
      trait:
        options.resist ??
        (nameKey(trait) === "athletics" && target.setting(brutish) ? "Strength" : linkedAttribute(actor.rules, trait)),
    });
    if (successes > 0) applyCondition(use, target, options.effect);
    if (successes > 1) {
      actor.announce(use, TEST_RAISE, context);
      if (actor.setting(creativeCombat, context)) rollCreativeCombat(use, actor, target);
      else applyCondition(use, target, options.onRaise);
    }
    return { success: successes > 0, raise: successes > 1 };
  },
});

const NATURAL_HEALING = "natural healing";
const MOST_SUPPORT = 4;

/** Adds what a Support roll gives to an ally's next roll of a Trait. */
export function giveSupport(use: Use, ally: Figure, trait: string, { successes, criticalFailure }: Contest): void {
  const mending = trait === NATURAL_HEALING;
  const name = `Support (${trait})`;
  const earlier = ally.state.lasting.find((each) => each.name === name)?.rules[0]?.add?.roll ?? 0;
  const total = earlier + (criticalFailure ? -2 : successes);
  const roll = nameKey(trait) === "strength" ? total : Math.min(MOST_SUPPORT, total);
  const when: Condition = mending ? { roll: "naturalHealing" } : { trait };
  const spent = ["success", "failure"].map((on) => ({ on, when, do: [{ end: name }] }));
  if (roll !== earlier)
    beginLasting(
      use,
      ally,
      { name, about: `${signed(roll)} to one roll`, rules: [{ label: "Support", when, add: { roll } }, ...spent] },
      mending ? 0 : 1,
    );
}

export const supportAction = action({
  id: "support",
  name: "Support",
  about: "A fitting skill gives an ally +1 on one roll, or +2 with a raise, up to +4 in all.",
  targets: "one",
  aim: "ally",
  takes: "action",
  whileBound: true,
  options: z.strictObject({
    trait: traitName
      .meta({ title: "Roll", labels: { undefined: "The same Trait" } })
      .describe("The skill that helps; the same as the ally's, when not given"),
    for: z.string().min(1).max(200).default("Fighting").meta({ title: "To help with" }).describe("The ally's Trait"),
  }),
  results: { success: "+1 or more", raise: "+2" },
  choices: (actor) => ({
    trait: withFirst("Fighting", traitNames(actor)),
    for: [...withFirst("Fighting", traitNames({ ...actor, sheet: { ...actor.sheet, paper: true } })), NATURAL_HEALING],
  }),
  forbidden({ actor, targets, options }) {
    if (targets[0] === actor) return "A figure cannot Support itself.";
    const mending = options.for === NATURAL_HEALING;
    return (
      cannotRoll(actor, options.trait ?? (mending ? "Healing" : options.for)) ??
      (mending ? undefined : cannotRoll(at(targets, 0), options.for))
    );
  },
  run(use, act) {
    const { actor, options } = act;
    const ally = at(act.targets, 0);
    const mending = options.for === NATURAL_HEALING;
    const trait = options.trait ?? (mending ? "Healing" : options.for);
    const { successes, criticalFailure } = rollFor(use, actor, {
      trait,
      context: { other: ally, action: "support", roll: "support" },
      modifiers: [...ally.modifiers(SUPPORT_RECEIVED), ...actionModifiers(act)],
      target: { upTo: 2 },
      opening: () => [actor, "Supports", ally, `'s ${options.for} with ${trait}`],
    });
    giveSupport(use, ally, options.for, { successes, criticalFailure });
    return { success: successes > 0, raise: successes > 1 };
  },
});
