import type { Figure } from "./figure.ts";
import { isUnder } from "./lasting.ts";
import type { Sheet, Weapon } from "./sheet.ts";
import { alwaysArmed } from "./vocabulary/parameters.ts";

export const UNARMED: Weapon = { name: "Unarmed", damage: "Str", natural: true };

const improvised = (weight: string, die: string, short: number): Weapon => ({
  name: `Improvised (${weight})`,
  damage: `Str+${die}`,
  range: [short, 2 * short, 4 * short],
  melee: true,
  skill: "Athletics",
  minStrength: die,
  improvised: true,
});

/** What anyone can fight with, whatever the sheet says. */
const AT_HAND = [UNARMED, improvised("light", "d4", 3), improvised("medium", "d6", 2), improvised("heavy", "d8", 1)];

export const isMelee = (weapon: Weapon): boolean => !weapon.range || weapon.melee === true;

export const meleeWeapons = (sheet: Sheet): Weapon[] =>
  sheet.weapons.filter((weapon) => isMelee(weapon) && weapon.damage);

export const weaponsOf = (sheet: Sheet): Weapon[] => [...sheet.weapons, ...AT_HAND];

export const DROPPED = "Dropped: ";

export const isDropped = (self: Figure, { name }: Weapon): boolean => isUnder(self, DROPPED + name);

/** The melee weapons that a figure has not dropped. */
export const weaponsInHand = (self: Figure): Weapon[] =>
  self.sheet.weapons.filter((weapon) => isMelee(weapon) && !isDropped(self, weapon));

export const usualWeapon = (self: Figure): Weapon => weaponsInHand(self).find(({ damage }) => damage) ?? UNARMED;

/** The weapon of this name, or else the first that suits. */
export function chooseWeapon(self: Figure, name: string | undefined, ranged = false): Weapon | undefined {
  if (name !== undefined) return weaponsOf(self.sheet).find((weapon) => weapon.name === name);
  if (!ranged) return usualWeapon(self);
  const { weapons } = self.sheet;
  return weapons.find((weapon) => !isMelee(weapon)) ?? weapons.find(({ range }) => range);
}

export const isArmed = (self: Figure): boolean =>
  self.sheet.shield !== undefined || weaponsInHand(self).length > 0 || self.setting(alwaysArmed);

export const hasNote = ({ notes }: Weapon, words: RegExp): boolean => notes !== undefined && words.test(notes);

/** The supply that a weapon's shots come from. */
export const shotsOf = (weapon: Weapon): string => `shots ${weapon.name}`;

/** The shots between reloads; 0 for a weapon that is not counted, such as a bow. */
export const capacityOf = ({ shots, reload }: Weapon): number => shots ?? (reload ? 1 : 0);
