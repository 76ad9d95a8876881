import { times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Sheet } from "../swade/sheet.ts";
import { starter } from "../swade/starters/starter.ts";
import { freshState } from "../swade/state.ts";
import { setWounds } from "./battle.ts";
import { chainOf, type Member, memberOf, membersOf, plainName, serves, titled } from "./muster.ts";
import type { Desk, Force, Soldier, Unit } from "./state.ts";
import { MOST_NAMES, MOST_SOLDIERS, STATUS_NAMES, type Status, statusesFor } from "./terms.ts";
import { recruitNames } from "./words.ts";

type Namer = Pick<Desk, "rules" | "newId">;

/** The sheet of anyone who is given none. */
export const conscript = (): Sheet => ({
  ...starter("Conscript", "", {
    dice: "6 6 6 6 6",
    skills: "Athletics d6, Fighting d6, Notice d6, Shooting d6, Stealth d6",
    weapons: [
      { name: "Rifle", damage: "2d8", range: [24, 48, 96], ap: 2 },
      { name: "Bayonet", damage: "Str+d6" },
    ],
  }),
  notes: [],
});

export function refuseTooMany(serving: number, names: number): void {
  if (serving > MOST_SOLDIERS) refuse(`That is past the limit of ${MOST_SOLDIERS} serving soldiers.`);
  if (names > MOST_NAMES)
    refuse(`That is past the limit of ${MOST_NAMES} names on a roster. Strike off some of the fallen.`);
}

/** New Extras, with the names that are given and then with names that no one on the roster has. */
export function newSoldiers(
  { rules, newId }: Namer,
  force: Force,
  count: number,
  given: readonly string[] = [],
): Soldier[] {
  const all = membersOf(force);
  refuseTooMany(all.filter(({ soldier }) => serves(soldier)).length + count, all.length + count);
  const isTaken = (name: string): boolean => given.includes(name) || all.some(({ soldier }) => soldier.name === name);
  const names = rules.get(recruitNames);
  let place = Math.max(0, all.length - 1);
  const fresh = (): string => {
    const round = Math.floor(++place / names.length);
    const name = `${names[place % names.length]}${round > 0 ? ` ${round + 1}` : ""}`;
    return isTaken(name) ? fresh() : name;
  };
  return times(count, (each) => ({ id: newId(), name: given[each] ?? fresh(), status: "fit" }));
}

export function refuseTakenName(force: Force, name: string, own?: Unit): void {
  if (force.units.some((unit) => unit !== own && plainName(unit.name) === plainName(name)))
    refuse(`"${name}" is on the roster already. Choose another name.`);
}

export const newUnit = (id: string, name: string, sheet: Sheet, soldiers: Soldier[]): Unit => ({
  ...{ id, name, sheet, soldiers, strength: Math.max(1, soldiers.length) },
  ...{ actions: 0, levelUps: 0, raised: [], ammo: "high", grenades: 0, fatigue: {} },
});

export function addUnit(
  desk: Namer,
  force: Force,
  name: string,
  sheet: Sheet,
  size: number,
  names: readonly string[] = [],
): Unit {
  refuseTakenName(force, name);
  const soldiers = newSoldiers(desk, force, Math.max(size, names.length), names);
  const unit = newUnit(desk.newId(), name, { ...sheet, wildCard: false }, soldiers);
  force.units.push(unit);
  return unit;
}

export function addWildCard(desk: Namer, force: Force, name: string, sheet: Sheet, rank?: string): Unit {
  const unit = addUnit(desk, force, name, sheet, 1, [name]);
  unit.sheet = { ...sheet, name, wildCard: true };
  for (const soldier of unit.soldiers) Object.assign(soldier, { state: freshState() }, rank && { rank });
  return unit;
}

/** Puts a unit in a soldier's command, or in no one's. */
export function setLeader(force: Force, unit: Unit, wanted: string | null | undefined): void {
  delete unit.leader;
  if (!wanted) return;
  const leader = memberOf(force, wanted);
  if (unit.sheet.wildCard && [leader, ...chainOf(force, leader.unit)].some((above) => above.unit === unit))
    refuse(`${unit.name} cannot be under ${titled(leader.soldier)}: the chain of command would run in a circle.`);
  unit.leader = leader.soldier.id;
}

/** Takes soldiers off the roster, and with them a Wild Card's unit. */
export function strikeOff(force: Force, ids: ReadonlySet<string>): void {
  for (const unit of force.units) {
    unit.soldiers = unit.soldiers.filter(({ id }) => !ids.has(id));
    if (unit.leader && ids.has(unit.leader)) delete unit.leader;
  }
  force.units = force.units.filter(({ sheet, soldiers }) => !sheet.wildCard || soldiers.length > 0);
}

/** Puts a soldier in a state on the GM's word, and a Wild Card's own state in step with it. */
export function setStatus(desk: Pick<Desk, "rules">, member: Member, status: Status): void {
  const { soldier } = member;
  const open: Status[] = statusesFor(soldier.state !== undefined);
  if (!open.includes(status))
    refuse(
      `${titled(soldier)} is ${soldier.state ? "a Wild Card, who has Wounds," : "an Extra,"} and cannot be ${STATUS_NAMES[status]}. Choose from ${open.map((each) => STATUS_NAMES[each]).join(", ")}.`,
    );
  if (soldier.status !== status) delete soldier.missed;
  if (soldier.state) {
    const { wounds, felled } = soldier.state;
    setWounds(desk, member, status === "down" || (felled && status !== "fit") ? Number.POSITIVE_INFINITY : wounds);
  }
  soldier.status = status;
}
