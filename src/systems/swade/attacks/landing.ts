import type { Use } from "../../../chance/chance.ts";
import { amended } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import { applyCondition } from "../conditions.ts";
import { dealDamage, type Harm, type Hit, NO_HARM } from "../damage.ts";
import { parseDamage } from "../damage-dice.ts";
import { armorAt } from "../derived.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { rollFor } from "../roll.ts";
import { mirrored } from "../situation.ts";
import { HOUR, MINUTE } from "../spans.ts";
import { stepTrait } from "../trait.ts";
import { HIT } from "../vocabulary/moments.ts";
import { vitalsDamage, wildAttackBonus } from "../vocabulary/parameters.ts";
import { hasNote, UNARMED } from "../weapons.ts";
import { knockOut } from "../wounds.ts";
import type { CalledShot } from "./options.ts";
import type { Strike } from "./strike.ts";
import { UNARMED_STEPS } from "./words.ts";

const SHOT_DAMAGE = { short: "3d6", medium: "2d6", long: "1d6", extreme: "1d6" };

/** The weapon's damage as this attack deals it. */
export function damageOf({ attacker, weapon, options, ranged, context }: Strike): string | undefined {
  if (options.touch) return undefined;
  if (weapon.shotgun && ranged) return options.slugs ? "2d10" : SHOT_DAMAGE[options.range ?? "short"];
  const steps = weapon.natural && weapon.damage && !ranged ? attacker.sum(UNARMED_STEPS, context) : 0;
  if (!steps || !weapon.damage) return weapon.damage;
  const { strength, dice, bonus } = parseDamage(weapon.damage);
  if (!strength || (weapon.name !== UNARMED.name && !/claw|fist|talon|punch|unarmed/i.test(weapon.name)))
    return weapon.damage;
  const [first, ...rest] = dice;
  const better = first ? stepTrait({ sides: first, bonus: 0 }, steps) : stepTrait({ sides: 4, bonus: 0 }, steps - 1);
  return `${["Str", ...[better.sides, ...rest].map((sides) => `d${sides}`)].join("+")}${bonus < 0 ? bonus : `+${bonus}`}`;
}

export function damageModifiers({ attacker, weapon, options, ranged, wild, context, ...strike }: Strike): Modifier[] {
  const modifiers = [...(strike.damageModifiers ?? [])];
  if (wild) modifiers.push({ label: "Wild Attack", value: attacker.setting(wildAttackBonus, context) });
  if (options.desperate && !ranged) modifiers.push({ label: "Desperate Attack", value: -options.desperate });
  if (options.drop) modifiers.push({ label: "The Drop", value: 4 });
  if (options.bothBarrels && weapon.shotgun) modifiers.push({ label: "both barrels", value: 4 });
  if (options.charge && !ranged && (options.mounted || weapon.reach)) modifiers.push({ label: "charge", value: 4 });
  return modifiers;
}

const PLACES = { arm: "arms", hand: "arms", leg: "legs", vitals: "torso", head: "head" } as const;

/** How the Armor at a place differs from the printed figure. A figure with no pieces listed is taken to cover all. */
function armorChange({ sheet }: Figure, shot: CalledShot): Modifier[] {
  if (shot === "gap") return [{ label: "gap in the armour", value: -sheet.armor }];
  if (shot === "vitals" || (sheet.armors.length === 0 && shot !== "face")) return [];
  const pieces = shot === "face" ? sheet.armors.filter(({ natural }) => natural) : sheet.armors;
  return [
    { label: `armour at the ${shot}`, value: armorAt(pieces, shot === "face" ? "head" : PLACES[shot]) - sheet.armor },
  ];
}

function riskKnockout(use: Use, target: Figure, head: boolean): void {
  const { successes } = rollFor(use, target, {
    trait: "Vigor",
    what: "against being knocked out",
    context: { roll: "resist", tags: ["knockout"] },
    modifiers: [{ label: "blow to the head", value: head ? -2 : 0 }],
    target: { upTo: 1 },
    verdict: verdicts("knocked out", "stays conscious"),
  });
  if (successes === 0) knockOut(use, target, 30 * MINUTE);
}

/** One hit, with all that comes of it. */
export function landHit(
  use: Use,
  strike: Strike,
  target: Figure,
  more: Pick<Hit, "raise" | "modifiers" | "armor">,
): Harm {
  const { attacker, weapon, options, everyWound } = strike;
  const context = { ...strike.context, other: target };
  const shot = options.calledShot;
  const head = shot === "head" || shot === "face";
  const modifiers = [...damageModifiers(strike), ...(more.modifiers ?? [])];
  if (head || shot === "vitals")
    modifiers.push({ label: shot, value: target.setting(vitalsDamage, mirrored(attacker, context)) });
  const armor = [...(shot ? armorChange(target, shot) : []), ...(more.armor ?? [])];
  const damage = damageOf(strike);
  const { raise } = more;
  const harm = damage
    ? dealDamage(use, { attacker, target, damage, raise, ap: weapon.ap, modifiers, armor, context, everyWound })
    : NO_HARM;
  if (strike.deeds && !target.state.incapacitated) target.perform(use, strike.deeds, weapon.name);
  if (!weapon.damage && hasNote(weapon, /entangle/i)) applyCondition(use, target, "entangled", weapon.name);
  if (options.nonlethal && target.state.falling) {
    target.state.falling = false;
    knockOut(use, target, HOUR * rollPlain(use, { what: "the hours out cold", who: target, automatic: true }, 1, 6));
  }
  if (options.drop && harm.shaken && !target.state.incapacitated) riskKnockout(use, target, head);
  attacker.announce(use, HIT, harm?.wounds ? amended(context, { wounds: harm.wounds }) : context);
  return harm;
}
