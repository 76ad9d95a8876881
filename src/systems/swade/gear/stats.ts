import type { Armor, Shield, Weapon } from "../sheet.ts";

/** How someone's own words are written: as they are, or as a literal. */
export type Quote = (text: string) => string;
export const asItIs: Quote = (text) => text;

export const signed = (number: number): string => (number < 0 ? String(number) : `+${number}`);

const listed = (...parts: unknown[]): string => parts.filter((part) => typeof part === "string").join(", ");
const given = (label: string, value: string | number | undefined): string | false =>
  value !== undefined && `${label} ${value}`;

const TEMPLATE_NAMES = { small: "SBT", medium: "MBT", large: "LBT", cone: "Cone Template", stream: "Stream Template" };

export const weaponStats = (weapon: Weapon, quote = asItIs): string =>
  listed(
    given("Range", weapon.range?.join("/")),
    weapon.melee && "melee or thrown",
    weapon.damage
      ? weapon.damage.startsWith("Str") && !weapon.range
        ? weapon.damage
        : `Damage ${weapon.damage}`
      : "no damage",
    given("AP", weapon.ap),
    given("RoF", weapon.rof),
    given("Shots", weapon.shots),
    given("Reload", weapon.reload),
    given("Reach", weapon.reach),
    given("Parry", weapon.parry && signed(weapon.parry)),
    given("Skill", weapon.skill && quote(weapon.skill)),
    given("Min Str", weapon.minStrength),
    weapon.twoHands && "two hands",
    weapon.natural && "natural",
    weapon.improvised && "improvised",
    weapon.shotgun && "shotgun",
    weapon.heavy && "Heavy Weapon",
    weapon.template && TEMPLATE_NAMES[weapon.template],
    weapon.evadable && "evadable",
    weapon.notes !== undefined && quote(weapon.notes),
  );

export const armorStats = (armor: Armor, quote = asItIs): string =>
  listed(
    `Armor +${armor.armor}`,
    armor.covers?.join("/"),
    armor.natural && "natural",
    armor.heavy && "Heavy Armor",
    given("Min Str", armor.minStrength),
    armor.notes !== undefined && quote(armor.notes),
  );

export const shieldStats = (shield: Shield, quote = asItIs): string =>
  listed(
    !/shield/i.test(quote(shield.name).replace(/⟦.*/, "")) && "shield",
    `Parry +${shield.parry}`,
    given("Cover", shield.cover && -shield.cover),
    given("Min Str", shield.minStrength),
    shield.notes !== undefined && quote(shield.notes),
  );
