import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { serves, unitsAbout } from "../muster.ts";
import { CREDIT_NAMES, earn, named, note, pay } from "../report.ts";
import { rollAmmo, rollGrenades } from "../rolls.ts";
import type { Desk, Force, Unit } from "../state.ts";
import { AMMO_LEVELS, AMMO_NAMES } from "../terms.ts";

export const ammoLevelOf = ({ ammo }: Unit): number => AMMO_LEVELS.indexOf(ammo);

export function dropAmmo(unit: Unit): void {
  unit.ammo = at(AMMO_LEVELS, Math.max(0, ammoLevelOf(unit) - 1));
}

export function rollForAmmo(desk: Desk, force: Force): void {
  for (const unit of unitsAbout(force)) {
    const credits = rollAmmo(desk, named(unit), force.conditions.supply);
    earn(force, "ammo", credits);
    note(
      desk,
      force,
      "ammunition",
      unit,
      `gains ${plural(credits, CREDIT_NAMES.ammo)}, and is at ${AMMO_NAMES[unit.ammo]}`,
      credits > 0 ? "good" : undefined,
    );
  }
}

function refuseEmpty(unit: Unit): void {
  if (!unit.soldiers.some(serves)) refuse(`No one is left in ${unit.name} to supply.`);
}

export function resupply(desk: Desk, force: Force, unit: Unit): void {
  refuseEmpty(unit);
  const next =
    AMMO_LEVELS[ammoLevelOf(unit) + 1] ??
    refuse(`${unit.name} is at Very High, and can carry no more. Trade the credit for grenades.`);
  pay(force, "ammo", 1, `A level of ammunition for ${unit.name}`);
  unit.ammo = next;
  note(desk, force, "spending", unit, `is resupplied to ${AMMO_NAMES[next]}`, "good");
}

export function buyGrenades(desk: Desk, force: Force, unit: Unit): void {
  refuseEmpty(unit);
  pay(force, "ammo", 1, `An issue of grenades for ${unit.name}`);
  const gained = rollGrenades(desk, named(unit));
  unit.grenades += gained;
  note(desk, force, "spending", unit, `draws ${plural(gained, "grenade")}`, "good");
}

/** Spends the pool a level at a time on whoever has least, and on units before Wild Cards. */
export function resupplyAll(desk: Desk, force: Force): void {
  const units = unitsAbout(force).sort((one, other) => other.strength - one.strength);
  for (const level of AMMO_LEVELS.slice(0, -1))
    for (const unit of units) if (unit.ammo === level && force.credits.ammo > 0) resupply(desk, force, unit);
}
