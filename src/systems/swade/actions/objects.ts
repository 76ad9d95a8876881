import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { at } from "../../../chance/lists.ts";
import { verdict } from "../../../chance/story.ts";
import { rollTotal } from "../../../chance/sum-roll.ts";
import { successVerdict } from "../../../chance/target.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import { attackCheck, followThrough, windUp } from "../attack.ts";
import { damageModifiers, damageOf, landHit } from "../attacks/landing.ts";
import { rollAtMarks } from "../attacks/marks.ts";
import { attackOptions } from "../attacks/options.ts";
import type { Strike } from "../attacks/strike.ts";
import { markOn } from "../attacks/to-hit.ts";
import { clearCondition, isHeld } from "../conditions.ts";
import { damageBonuses, diceOf } from "../damage.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { beginLasting } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import type { Weapon } from "../sheet.ts";
import { DROPPED, isDropped, usualWeapon } from "../weapons.ts";
import { type Act, action } from "./action.ts";
import { attackOf, idleOptions, shoots, usualFirst, whyNoAttack } from "./attack.ts";

/** Damage to a thing has no raise die, and does not Ace. */
function rollObjectDamage(use: Use, strike: Strike): number {
  const { attacker, context } = strike;
  const damage = damageOf(strike);
  if (!damage) return 0;
  const { dice, bonus } = diceOf(use, { attacker, target: attacker, damage }, context);
  return rollTotal(use, {
    what: "damage to the object",
    who: attacker,
    dice: dice.map((die) => ({ ...die, aces: false })),
    modifiers: [{ label: "", value: bonus }, ...damageModifiers(strike), ...damageBonuses(attacker, context)],
  });
}

const arms = attackOptions.pick({ weapon: true, range: true, wild: true, light: true });

const hardness = z
  .int()
  .min(1)
  .max(100)
  .meta({ examples: [4, 8, 10, 12] });

export const breakAction = action({
  id: "break",
  name: "Break a thing",
  about: "An attack against 2, or its holder's Parry. Damage that equals its Hardness ruins it.",
  targets: "none",
  takes: "action",
  rare: true,
  options: arms.extend({
    hardness: hardness
      .default(8)
      .describe("Rope or net 4; lock or light door 8; heavy door, blade or shield 10; handcuffs 12"),
    parry: z.int().min(2).max(30).default(2).describe("Its holder's Parry, or 2 if it is still"),
    bonds: z.boolean().optional().meta({ title: "Its own bonds" }).describe("They are hit without a roll"),
  }),
  results: { hit: "Hit", broken: "Broken" },
  choices: usualFirst,
  omit: (act) => [...idleOptions(act), ...(isHeld(act.actor) ? [] : ["bonds"])],
  forbidden: whyNoAttack,
  run(use, act) {
    const { actor, options } = act;
    const strike = windUp(use, attackOf(act));
    const check = { ...attackCheck(strike, "attacks an object"), target: { value: options.parry, upTo: 1 } };
    const hit =
      options.bonds ||
      rollFor(use, actor, { ...check, verdict: (result) => successVerdict(result, ["miss", "hit"]) }).successes > 0;
    followThrough(strike);
    if (!hit) return {};
    const broken = rollObjectDamage(use, strike) >= options.hardness;
    use.story?.tell(
      actor,
      broken ? verdict("breaks it", "good") : verdict("does not break it", "bad"),
      `(Hardness ${options.hardness})`,
    );
    if (broken && options.bonds) clearCondition(use, actor, "entangled");
    return { hit, broken };
  },
});

const disarmOptions = arms.extend({
  at: z
    .enum(["weapon", "small", "arm", "hand"])
    .default("weapon")
    .meta({
      title: "Strike at",
      labels: { weapon: "The weapon −2", small: "A small weapon −4", arm: "The arm −2", hand: "The hand −4" },
    })
    .describe("A hit on the body deals its damage too"),
  gangUp: attackOptions.shape.gangUp,
  cover: attackOptions.shape.cover,
  item: z
    .string()
    .max(200)
    .optional()
    .meta({ title: "The target's weapon", rare: true })
    .describe("The one that it is using, when not given"),
  hardness: hardness.default(10).meta({ rare: true }).describe("Damage that reaches this breaks the weapon"),
});

function heldItem({ targets, options }: Act<z.output<typeof disarmOptions>>): Pick<Weapon, "name"> {
  const target = at(targets, 0);
  if (options.item)
    return (
      target.sheet.weapons.find(({ name }) => nameKey(name) === nameKey(options.item ?? "")) ?? { name: options.item }
    );
  const held = [usualWeapon(target), ...target.sheet.weapons].find(
    (weapon) => !weapon.natural && !isDropped(target, weapon),
  );
  return held ?? { name: "what it holds" };
}

function keepsGrip(use: Use, target: Figure, value: number | undefined, penalty: number): boolean {
  const { successes } = rollFor(use, target, {
    trait: "Strength",
    what: "Strength to keep hold",
    context: { roll: "resist", action: "disarm" },
    modifiers: [{ label: "Disarm", value: penalty }],
    target: { value, upTo: 1 },
    verdict: verdicts("lets go", "keeps hold"),
  });
  return successes > 0;
}

export const disarmAction = action({
  id: "disarm",
  name: "Disarm",
  about: "A Called Shot at a weapon or the limb that holds it. The foe rolls Strength, or drops it.",
  targets: "one",
  takes: "action",
  rare: true,
  options: disarmOptions,
  results: { hit: "Hit", disarmed: "Disarmed" },
  choices: usualFirst,
  omit: idleOptions,
  melee: (act) => !shoots(act),
  forbidden: whyNoAttack,
  run(use, act) {
    const [{ actor, options }, target] = [act, at(act.targets, 0)];
    const calledShot = options.at === "arm" || options.at === "hand" ? options.at : undefined;
    const penalty = options.at === "weapon" || options.at === "arm" ? -2 : -4;
    const strike = windUp(use, attackOf({ ...act, options: { ...options, calledShot } }));
    const mark = markOn(use, strike, target, 0);
    const modifiers = calledShot
      ? mark.modifiers
      : [...mark.modifiers, { label: "Called Shot (item)", value: penalty }];
    const [score = 0] = rollAtMarks(use, actor, attackCheck(strike, "tries to disarm"), [
      { ...mark, modifiers },
    ]).scores;
    followThrough(strike);
    if (score === 0) return {};
    let [disarmed, broken] = [false, false];
    if (calledShot) {
      const { shaken } = landHit(use, strike, target, { raise: score > 1 });
      disarmed = shaken && (target.state.incapacitated || !keepsGrip(use, target, undefined, penalty));
    } else {
      const damage = rollObjectDamage(use, strike);
      broken = damage >= options.hardness;
      disarmed = broken || !keepsGrip(use, target, damage, 0);
    }
    if (disarmed) {
      const about = broken
        ? "It is broken. Ready it once it is mended or replaced."
        : "Picking it up is an action: Ready.";
      if (broken) use.story?.tell("The blow", verdict("breaks it", "good"));
      beginLasting(use, target, {
        name: DROPPED + heldItem(act).name,
        about,
        rules: [],
        ...(!broken && { forFight: true }),
      });
    }
    return { hit: true, disarmed };
  },
});
