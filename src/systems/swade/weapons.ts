import type { Sheet, Weapon } from "./sheet.ts";

export const UNARMED: Weapon = { name: "Unarmed", damage: "Str", natural: true };

export const isMelee = (weapon: Weapon): boolean => !weapon.range || weapon.melee === true;

export const meleeWeapons = (sheet: Sheet): Weapon[] =>
  sheet.weapons.filter((weapon) => isMelee(weapon) && weapon.damage);

export const isArmed = (sheet: Sheet): boolean => sheet.shield !== undefined || sheet.weapons.some(isMelee);

/** The supply that a weapon's shots come from. */
export const shotsOf = (weapon: Weapon): string => `shots ${weapon.name}`;

/** The shots between reloads; 0 for a weapon that is not counted, such as a bow. */
export const capacityOf = ({ shots, reload }: Weapon): number => shots ?? (reload ? 1 : 0);
