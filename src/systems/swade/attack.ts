import type { Use } from "../../chance/chance.ts";
import { clamp } from "../../chance/lists.ts";
import type { Modifier } from "../../chance/modifier.ts";
import { successVerdict } from "../../chance/target.ts";
import { isVulnerable } from "./conditions.ts";
import { dealDamage } from "./damage.ts";
import { parryOf } from "./defences.ts";
import type { Figure } from "./figure.ts";
import { rollFor } from "./roll.ts";
import type { Weapon } from "./sheet.ts";
import { type Context, mirrored } from "./situation.ts";
import { scaleOf } from "./size.ts";
import { HIT } from "./vocabulary/moments.ts";
import { gangUpLimit } from "./vocabulary/parameters.ts";
import { ATTACKS_AGAINST, GANG_UP_AGAINST } from "./vocabulary/stats.ts";
import { isArmed, UNARMED } from "./weapons.ts";

export const RANGES = { short: 0, medium: -2, long: -4, extreme: -8 } as const;
export type Range = keyof typeof RANGES;

export interface Attack {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly weapon: Weapon;
  /** In melee, when absent. */
  readonly range?: Range;
  /** The other attackers on the target, less its allies who cancel them. */
  readonly gangUp?: number;
  readonly modifiers?: readonly Modifier[];
  readonly damageModifiers?: readonly Modifier[];
  readonly everyWound?: boolean;
}

export interface Blow {
  readonly hit: boolean;
  readonly raise: boolean;
  readonly wounds: number;
}

function attackModifiers(
  { attacker, target, weapon, range, gangUp = 0 }: Attack,
  context: Context,
  defence: Context,
): Modifier[] {
  const modifiers = target
    .modifiers(ATTACKS_AGAINST, defence)
    .map((each): Modifier => ({ ...each, secretOf: target.id }));
  const add = (label: string, value: number): void => void (value && modifiers.push({ label, value }));
  add("Scale", scaleOf(target.sheet.size) - scaleOf(attacker.sheet.size));
  if (isVulnerable(target)) add("Vulnerable", 2);
  if (range) {
    add(`${range} range`, RANGES[range]);
    if (target.state.prone) add("prone target", -4);
    return modifiers;
  }
  if (gangUp > 0) {
    const bonus = Math.min(gangUp, attacker.setting(gangUpLimit, context));
    add("Gang Up", clamp(bonus + target.sum(GANG_UP_AGAINST, defence), 0, 100));
  }
  if (weapon !== UNARMED && !isArmed(target.sheet)) add("Unarmed Defender", 2);
  if (attacker.state.prone) add("prone", -2);
  return modifiers;
}

export function makeAttack(use: Use, attack: Attack): Blow {
  const { attacker, target, weapon, range } = attack;
  const context: Context = { other: target, action: "attack", attack: range ? "ranged" : "melee", weapon };
  const defence = mirrored(attacker, context);
  const { successes } = rollFor(use, attacker, {
    trait: range ? (weapon.skill ?? "Shooting") : "Fighting",
    what: "the attack",
    context: { ...context, roll: "attack" },
    modifiers: [...attackModifiers(attack, context, defence), ...(attack.modifiers ?? [])],
    target: { ...(range ? undefined : parryOf(use, target, defence)), upTo: 2 },
    opening: () => [attacker, "attacks", target, `with ${weapon.name}`],
    verdict: (result) => successVerdict(result, ["miss", "hit"]),
  });
  const [hit, raise] = [successes > 0, successes > 1];
  if (!hit) return { hit, raise, wounds: 0 };
  const { damage, ap } = weapon;
  const { damageModifiers: modifiers, everyWound } = attack;
  const wounds = damage ? dealDamage(use, { attacker, target, damage, raise, ap, modifiers, context, everyWound }) : 0;
  attacker.announce(use, HIT, context);
  return { hit, raise, wounds };
}
