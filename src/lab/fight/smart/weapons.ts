import { sum } from "../../../chance/lists.ts";
import { parseDamage } from "../../../systems/swade/damage-dice.ts";
import type { Figure } from "../../../systems/swade/figure.ts";
import type { Weapon } from "../../../systems/swade/sheet.ts";
import { isMelee, meleeWeapons, UNARMED } from "../../../systems/swade/weapons.ts";

const MOST_WEIGHED = 3;

/** Roughly what a weapon deals, to put a sheet's weapons in order without solving each. */
function heft(self: Figure, { damage = "0", ap = 0, rof = 1 }: Weapon): number {
  const { strength, dice, bonus } = parseDamage(damage);
  const sides = [...dice, ...(strength ? [self.trait("Strength")?.sides ?? 4] : [])];
  return sum(sides.map((each) => each / 2 + 1)) + bonus + ap / 2 + rof / 2;
}

const heaviest = (self: Figure, weapons: readonly Weapon[]): Weapon[] =>
  weapons.toSorted((one, other) => heft(self, other) - heft(self, one));

export const blowOf = (self: Figure): Weapon => heaviest(self, meleeWeapons(self.sheet))[0] ?? UNARMED;

/** The few ranged weapons that are worth weighing. No one throws away the weapon that they fight with. */
export const shotsOpen = (self: Figure): Weapon[] =>
  heaviest(
    self,
    self.sheet.weapons.filter((weapon) => weapon.range && weapon.damage && weapon !== blowOf(self)),
  ).slice(0, MOST_WEIGHED);

export const shotOf = (self: Figure): Weapon | undefined =>
  shotsOpen(self).find((weapon) => !isMelee(weapon) && !weapon.template);
