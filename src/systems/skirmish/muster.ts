import { sum } from "../../chance/lists.ts";
import { refuse, suggestion } from "../../chance/refusal.ts";
import { plural } from "../../chance/story.ts";
import type { Battle, Force, Soldier, Unit } from "./state.ts";
import { STATUS_NAMES, type Status } from "./terms.ts";

type Roster = Pick<Force, "units">;

export interface Member {
  readonly unit: Unit;
  readonly soldier: Soldier;
}

const GONE: readonly Status[] = ["captured", "killed", "lost"];

export const serves = ({ status }: Soldier): boolean => !GONE.includes(status);
export const isFit = ({ status }: Soldier): boolean => status === "fit";
export const isWildCard = ({ sheet }: Unit): boolean => sheet.wildCard;

/** On their feet with the force, so that they can roll for it. */
export const isAbout = ({ status }: Soldier): boolean => status === "fit" || status === "light";

export function membersOf({ units }: Roster, wanted: (soldier: Soldier, unit: Unit) => unknown = () => true): Member[] {
  const members: Member[] = [];
  for (const unit of units)
    for (const soldier of unit.soldiers) if (wanted(soldier, unit)) members.push({ unit, soldier });
  return members;
}

export const unitsAbout = ({ units }: Roster): Unit[] => units.filter(({ soldiers }) => soldiers.some(isAbout));
export const servingIn = ({ soldiers }: Unit): number => soldiers.filter(serves).length;
export const vacanciesIn = (unit: Unit): number =>
  isWildCard(unit) ? 0 : Math.max(0, unit.strength - servingIn(unit));
export const fatigueOf = ({ fatigue }: Unit): number => sum(Object.values(fatigue));

/** A third level of Fatigue Incapacitates. */
export const isSpent = (unit: Unit): boolean => fatigueOf(unit) > 2;
export const canFight = (unit: Unit): boolean => !isSpent(unit) && unit.soldiers.some(isFit);

export const titled = ({ rank, name }: Soldier): string => (rank && !name.startsWith(rank) ? `${rank} ${name}` : name);

export function statusText({ status, state }: Soldier): string {
  const name = state && status === "down" ? "Incapacitated" : STATUS_NAMES[status];
  return state?.wounds && !GONE.includes(status) ? `${name}, ${plural(state.wounds, "Wound")}` : name;
}

/** Names are compared as a person would: without regard to case or spacing. */
export const plainName = (name: string): string => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

function only<T>(
  all: readonly T[],
  wanted: string,
  kind: string,
  idOf: (each: T) => string,
  namesOf: (each: T) => string[],
): T {
  const known = all.find((each) => idOf(each) === wanted);
  if (known) return known;
  const [found, other] = all.filter((each) => namesOf(each).some((name) => plainName(name) === plainName(wanted)));
  if (other) refuse(`More than one ${kind} is called "${wanted}". Add the unit, as in "1st Squad/${wanted}".`);
  if (all.length === 0) refuse("The roster is empty. Add a unit first.");
  return (
    found ??
    refuse(
      `There is no ${kind} "${wanted}". ${suggestion(
        wanted,
        all.flatMap((each) => namesOf(each).slice(0, 1)),
      )}`,
    )
  );
}

/** A unit or a Wild Card, by its id or its name. */
export const unitOf = ({ units }: Roster, wanted: string): Unit =>
  only(
    units,
    wanted,
    "unit",
    ({ id }) => id,
    (unit) => [unit.name, ...(isWildCard(unit) ? unit.soldiers.map(titled) : [])],
  );

/** A soldier, by id, by name, or as "Unit/Name". */
export const memberOf = (roster: Roster, wanted: string): Member =>
  only(
    membersOf(roster),
    wanted,
    "soldier",
    ({ soldier }) => soldier.id,
    ({ unit, soldier }) => [soldier.name, titled(soldier), `${unit.name}/${soldier.name}`],
  );

export const leaderOf = (roster: Roster, { leader }: Unit): Member | undefined =>
  leader === undefined ? undefined : membersOf(roster, ({ id }) => id === leader)[0];

/** Those above a unit, nearest first. To ask of many units, pass a quicker way to find a leader. */
export function chainOf(roster: Roster, unit: Unit, find = leaderOf): Member[] {
  const chain: Member[] = [];
  for (let next = find(roster, unit); next; next = find(roster, next.unit)) {
    const { soldier } = next;
    if (chain.some((above) => above.soldier === soldier)) break;
    chain.push(next);
  }
  return chain;
}

/** The Wild Card whose player runs a unit. */
export const playerOf = (roster: Roster, unit: Unit): string | undefined =>
  (isWildCard(unit)
    ? unit.soldiers[0]
    : chainOf(roster, unit).find((above) => isWildCard(above.unit) && serves(above.soldier))?.soldier
  )?.id;

export const battleOf = ({ battle }: Force): Battle =>
  battle ?? refuse("No game is being played. Send the force into one first.");

export function refuseInBattle({ step }: Force): void {
  if (step === "battle") refuse("That has to wait until the game is over. Enter its result first.");
}
