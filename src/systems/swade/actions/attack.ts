import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { makeAttack, RANGES, type Range } from "../attack.ts";
import type { Figure } from "../figure.ts";
import type { Weapon } from "../sheet.ts";
import { isMelee, meleeWeapons, UNARMED } from "../weapons.ts";
import { action, actionModifiers } from "./action.ts";

function weaponNamed({ sheet }: Figure, name: string | undefined): Weapon | undefined {
  if (name === undefined) return meleeWeapons(sheet)[0] ?? UNARMED;
  return [...sheet.weapons, UNARMED].find((weapon) => weapon.name === name);
}

export const attackAction = action({
  id: "attack",
  name: "Attack",
  about: "Fighting against Parry, or a shot or a throw against 4. A raise adds a die to the damage.",
  targets: "one",
  takes: "action",
  options: z.strictObject({
    weapon: z.string().max(200).optional().describe("The weapon; the first melee weapon, when not given"),
    range: z
      .enum(Object.keys(RANGES) as Range[])
      .optional()
      .describe("The range; melee, when not given"),
    gangUp: z.int().min(0).max(20).default(0).describe("Other attackers next to the target"),
    cover: z.int().min(0).max(8).default(0).describe("The penalty for cover"),
  }),
  results: { hit: "Hit", raise: "Raise", shaken: "Shaken", wound: "Wound", out: "Out" },
  forbidden({ actor, options }) {
    const weapon = weaponNamed(actor, options.weapon);
    if (!weapon) return `There is no weapon called "${options.weapon}" on the sheet.`;
    if (options.range) return weapon.range ? undefined : `${weapon.name} cannot be used at range.`;
    return isMelee(weapon) ? undefined : `Choose a range for ${weapon.name}.`;
  },
  run(use, act) {
    const { actor: attacker, options } = act;
    const target = at(act.targets, 0);
    const { hit, raise, wounds } = makeAttack(use, {
      attacker,
      target,
      weapon: weaponNamed(attacker, options.weapon) ?? UNARMED,
      range: options.range,
      gangUp: options.gangUp,
      modifiers: [{ label: "cover", value: -options.cover }, ...actionModifiers(act)],
      damageModifiers: act.modifiers.filter(({ to }) => to === "damage"),
    });
    return {
      hit,
      raise,
      shaken: hit && target.state.shaken,
      wound: wounds > 0,
      out: wounds > 0 && target.state.incapacitated,
    };
  },
});
