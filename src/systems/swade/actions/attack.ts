import { type Blow, makeAttack } from "../attack.ts";
import { roundsFor, whyNoShots } from "../attacks/ammunition.ts";
import { type AttackOptions, attackOptions, MELEE_ONLY, RANGED_ONLY } from "../attacks/options.ts";
import { type Attack, isRanged } from "../attacks/strike.ts";
import { hasAimed } from "../attacks/to-hit.ts";
import { FRENZY_DICE, RAPID_FIRE, sweeps, twoHanded } from "../attacks/words.ts";
import { stepsShort } from "../burden.ts";
import { counterattack } from "../features/reactions.ts";
import type { Figure } from "../figure.ts";
import type { Weapon } from "../sheet.ts";
import { bulkOf, sizeOf } from "../size.ts";
import { ROLLS_OF_KIND } from "../vocabulary/stats.ts";
import { chooseWeapon, isDropped, UNARMED, usualWeapon, weaponsOf } from "../weapons.ts";
import { type Act, action, actionModifiers, noteUse, ownModifiers, usedThisTurn } from "./action.ts";

export type Armed = Act<Partial<AttackOptions>>;

const weaponFor = ({ actor, options }: Armed): Weapon | undefined =>
  chooseWeapon(actor, options.weapon, options.range !== undefined || options.rof !== undefined || options.inMelee);

/** An action's attack, once `whyNoAttack` has allowed it. */
export const attackOf = (act: Armed): Attack => ({
  attacker: act.actor,
  targets: act.targets,
  weapon: weaponFor(act) ?? UNARMED,
  options: act.options,
  modifiers: actionModifiers(act),
  damageModifiers: ownModifiers(act, true),
  nearby: act.nearby,
});

export const shoots = (act: Armed): boolean => isRanged(weaponFor(act) ?? UNARMED, act.options);

export const reachOf = (self: Figure, weapon: Weapon, oneHanded = false): number =>
  bulkOf(sizeOf(self)) + (oneHanded || stepsShort(self, weapon.minStrength) > 0 ? 0 : (weapon.reach ?? 0));

const rateOf = (self: Figure, weapon: Weapon): number =>
  Math.min(
    6,
    (weapon.rof ?? 1) + Number(self.sum(RAPID_FIRE) > 0 && usedThisTurn(self, "rapid fire") < self.sum(RAPID_FIRE)),
  );

/** Whether some Edge or rule rewards a Double Tap. */
function doubleTaps(self: Figure, weapon: Weapon): boolean {
  const bonus = (tags: string[]): number => self.sum(ROLLS_OF_KIND.attack, { attack: "ranged", weapon, tags });
  return bonus(["double tap"]) > bonus([]);
}

function whyNoShot({ actor, options }: Armed, weapon: Weapon): string | undefined {
  const { range, rof = 1 } = options;
  if (rof > 1 && rof > rateOf(actor, weapon)) return `${weapon.name} has a Rate of Fire of ${rateOf(actor, weapon)}.`;
  if (options.inMelee && (weapon.twoHands || weapon.template)) return "Only a one-handed weapon can be fired in melee.";
  if (options.doubleTap && (rof > 1 || !doubleTaps(actor, weapon)))
    return "Double Tap needs its Edge and a single shot.";
  if (range === "extreme") {
    if (weapon.skill === "Athletics") return "A thrown weapon cannot reach Extreme Range.";
    if (weapon.shotgun && !options.slugs) return "A shotgun reaches Extreme Range only with slugs.";
    if (!hasAimed(actor)) return "Extreme Range needs a turn of Aim first.";
  }
  return whyNoShots(actor, weapon, roundsFor(options));
}

function whyNoBlow({ actor, options }: Armed, weapon: Weapon): string | undefined {
  if (options.desperate && (options.wild || actor.state.stance === "wild"))
    return "A Desperate Attack cannot be combined with a Wild Attack.";
  if (options.frenzy && actor.sum(FRENZY_DICE) === 0) return "That needs the Frenzy Edge.";
  if (options.sweep && !actor.setting(sweeps)) return "That needs the Sweep Edge.";
  if (options.sweep && options.frenzy) return "Frenzy and Sweep are both limited actions. Choose one.";
  if (options.distance && options.distance > reachOf(actor, weapon, options.oneHanded))
    return `${weapon.name} does not reach ${options.distance}″ in these hands.`;
  return undefined;
}

export function whyNoAttack(act: Armed): string | undefined {
  const { actor, options, targets } = act;
  const weapon = weaponFor(act);
  if (!weapon)
    return options.weapon
      ? `There is no weapon called "${options.weapon}" on the sheet.`
      : "There is no ranged weapon on the sheet.";
  if (isDropped(actor, weapon)) return `${weapon.name} has been dropped. Ready it first.`;
  if (options.range && !weapon.range) return `${weapon.name} cannot be used at range.`;
  if (targets.includes(actor) && !weapon.template) return "Choose someone else as the target.";
  return isRanged(weapon, options) ? whyNoShot(act, weapon) : whyNoBlow(act, weapon);
}

export function idleOptions(act: Armed): string[] {
  const { actor, options, targets } = act;
  const weapon = weaponFor(act) ?? UNARMED;
  const idle = {
    range: !weapon.range,
    rof: rateOf(actor, weapon) < 2,
    frenzy: actor.sum(FRENZY_DICE) === 0,
    sweep: !actor.setting(sweeps),
    doubleTap: !doubleTaps(actor, weapon),
    oneHanded: !weapon.twoHands,
    distance: reachOf(actor, weapon) === 0,
    slugs: !weapon.shotgun,
    bothBarrels: !weapon.shotgun,
    braced: (options.rof ?? 1) < 2,
    inMelee: weapon.twoHands || weapon.template,
    pastShield: !targets.some(({ sheet }) => sheet.shield),
    cover: weapon.template !== undefined,
    calledShot: weapon.template !== undefined,
    close: !targets.some(({ state }) => state.prone),
    coverEach: targets.length < 2 || weapon.template !== undefined,
  };
  return [...(shoots(act) ? MELEE_ONLY : RANGED_ONLY), ...Object.entries(idle).flatMap(([key, is]) => (is ? key : []))];
}

const weaponChoices = ({ sheet }: Figure): { weapon: string[] } => ({
  weapon: weaponsOf(sheet).map(({ name }) => name),
});

/** The same, for an action whose form has a list of them: the one that it uses when none is named comes first. */
export const usualFirst = (self: Figure): { weapon: string[] } => ({
  weapon: [...new Set([usualWeapon(self).name, ...weaponChoices(self).weapon])],
});

export const HARMS = { hit: "Hit", raise: "Raise", shaken: "Shaken", wound: "Wound", out: "Out" };

export const harmsOf = (
  { hit, raise, wounds }: Blow,
  targets: readonly Figure[],
): Record<keyof typeof HARMS, boolean> => ({
  hit,
  raise,
  shaken: hit && targets.some(({ state }) => state.shaken),
  wound: wounds > 0,
  out: hit && targets.some(({ state }) => state.incapacitated),
});

/** Two-Fisted and Two-Gun Kid make the off hand's attack no further action. */
const secondHand = (act: Armed): boolean =>
  act.options.offHand === true &&
  !act.actor.state.shaken &&
  act.actor.setting(twoHanded, { attack: shoots(act) ? "ranged" : "melee" }) &&
  !usedThisTurn(act.actor, "second hand");

export const attackAction = action({
  id: "attack",
  name: "Attack",
  about: "Fighting against Parry, or a shot or a throw against 4. A raise adds a die to the damage.",
  targets: "one",
  takes: "action",
  options: attackOptions,
  results: HARMS,
  choices: weaponChoices,
  omit: idleOptions,
  highest: (act) => ({ rof: rateOf(act.actor, weaponFor(act) ?? UNARMED) }),
  mostTargets(act) {
    const { actor, options } = act;
    if (shoots(act)) return weaponFor(act)?.template ? Number.POSITIVE_INFINITY : (options.rof ?? 1);
    return options.sweep ? Number.POSITIVE_INFINITY : options.frenzy ? 1 + actor.sum(FRENZY_DICE) : 1;
  },
  free: secondHand,
  limited: ({ options }) => Boolean(options.frenzy || options.sweep),
  melee: (act) => !shoots(act) || act.options.inMelee === true,
  forbidden: whyNoAttack,
  run(use, act) {
    const attack = attackOf(act);
    if (secondHand(act)) noteUse(act.actor, "second hand");
    if ((act.options.rof ?? 1) > (attack.weapon.rof ?? 1)) noteUse(act.actor, "rapid fire");
    const blow = makeAttack(use, attack, shoots(act) ? undefined : (target) => counterattack(use, target, act.actor));
    return harmsOf(blow, act.targets);
  },
});

export const freeAttackAction = action({
  id: "free-attack",
  name: "Free Attack",
  about: "One plain attack that costs no action, as an Edge or a foe's retreat allows.",
  targets: "one",
  takes: "free",
  rare: true,
  options: attackOptions.pick({ weapon: true, gangUp: true, light: true }),
  results: HARMS,
  choices: usualFirst,
  melee: () => true,
  forbidden: (act) =>
    act.actor.state.shaken
      ? "A Shaken figure makes no Free Attack."
      : whyNoAttack({ ...act, options: { ...act.options, inMelee: shoots(act) } }),
  run(use, act) {
    const options = { ...act.options, inMelee: shoots(act) };
    return harmsOf(
      makeAttack(use, { ...attackOf(act), options, modifiers: ownModifiers(act), plain: true }),
      act.targets,
    );
  },
});
