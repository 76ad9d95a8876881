import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { sheetSchema } from "../../swade/sheet.ts";
import { setWounds } from "../battle.ts";
import { readRoster } from "../csv/read.ts";
import {
  isWildCard,
  memberOf,
  membersOf,
  refuseInBattle,
  serves,
  servingIn,
  statusText,
  titled,
  unitOf,
} from "../muster.ts";
import { CREDIT_NAMES, named } from "../report.ts";
import {
  conscript,
  addUnit as enlistUnit,
  addWildCard as enlistWildCard,
  newSoldiers,
  refuseTakenName,
  refuseTooMany,
  setLeader,
  setStatus,
  strikeOff,
} from "../roster.ts";
import { count, fatigueSchema, nameSchema } from "../state.ts";
import { AMMO_LEVELS, MOST_SOLDIERS, RESTING } from "../terms.ts";
import { order, several, which } from "./order.ts";

const size = z.int().min(1).max(MOST_SOLDIERS);
const amount = count.max(100_000);
const names = z.array(nameSchema).max(MOST_SOLDIERS).default([]);

export const addUnit = order({
  input: z.strictObject({
    name: nameSchema,
    sheet: sheetSchema.optional(),
    size: size.optional(),
    names,
    leader: which.optional(),
  }),
  run(desk, force, { name, sheet, size, names, leader }) {
    const unit = enlistUnit(desk, force, name, sheet ?? conscript(), size ?? (names.length || 8), names);
    setLeader(force, unit, leader);
    desk.story?.tell(named(unit), `joins the roster, ${unit.strength} strong`);
  },
});

export const addWildCard = order({
  input: z.strictObject({
    name: nameSchema,
    sheet: sheetSchema.optional(),
    rank: nameSchema.optional(),
    leader: which.optional(),
  }),
  run(desk, force, { name, sheet, rank, leader }) {
    const unit = enlistWildCard(desk, force, name, sheet ?? conscript(), rank);
    setLeader(force, unit, leader);
    desk.story?.tell(named(unit), "joins the roster");
  },
});

/** The GM's word on anything about a unit. */
export const editUnit = order({
  input: z.strictObject({
    unit: which,
    name: nameSchema.optional(),
    sheet: sheetSchema.optional(),
    leader: which.nullable().optional(),
    strength: size.optional(),
    actions: amount.optional(),
    ammo: z.enum(AMMO_LEVELS).optional(),
    grenades: count.max(1000).optional(),
    fatigue: fatigueSchema.optional(),
    /** Extras who join at no cost. */
    add: count.max(MOST_SOLDIERS).optional(),
  }),
  run(desk, force, { unit: wanted, name, sheet, leader, add, ...values }) {
    const unit = unitOf(force, wanted);
    if (force.battle?.onTable && unit.soldiers.some(({ id }) => force.battle?.sent.includes(id)))
      refuse(`${unit.name} is in the fight now. Change it there, or once it is back.`);
    if (add && isWildCard(unit)) refuse(`${unit.name} is a Wild Card, and no one can join it.`);
    if (name) refuseTakenName(force, name, unit);
    if (leader !== undefined) setLeader(force, unit, leader);
    Object.assign(
      unit,
      Object.fromEntries(Object.entries({ name, ...values }).filter(([, value]) => value !== undefined)),
    );
    if (sheet) unit.sheet = { ...sheet, wildCard: isWildCard(unit) };
    if (add) unit.soldiers.push(...newSoldiers(desk, force, add));
    unit.strength = isWildCard(unit) ? 1 : Math.max(unit.strength, servingIn(unit));
    if (isWildCard(unit)) {
      unit.sheet = { ...unit.sheet, name: unit.name };
      for (const soldier of unit.soldiers) soldier.name = unit.name;
    }
    desk.story?.tell("The GM changes", named(unit));
  },
});

/** The GM's word on anything about a soldier: a promotion, a rescue, a transfer. */
export const editSoldier = order({
  input: z.strictObject({
    soldier: which,
    name: nameSchema.optional(),
    rank: nameSchema.nullable().optional(),
    status: z.enum(RESTING).optional(),
    wounds: count.max(100).optional(),
    /** The unit that an Extra moves to. */
    unit: which.optional(),
  }),
  run(desk, force, { soldier: wanted, name, rank, status, wounds, unit: target }) {
    refuseInBattle(force);
    const member = memberOf(force, wanted);
    const { unit, soldier } = member;
    if (name && isWildCard(unit)) {
      refuseTakenName(force, name, unit);
      Object.assign(unit, { name, sheet: { ...unit.sheet, name } });
    }
    soldier.name = name ?? soldier.name;
    if (rank) soldier.rank = rank;
    else if (rank === null) delete soldier.rank;
    if (wounds !== undefined) setWounds(desk, member, wounds);
    const standing = soldier.state && (soldier.status === "fit" || soldier.status === "down");
    if (status) setStatus(desk, member, status);
    else if (standing) soldier.status = soldier.state?.incapacitated ? "down" : "fit";
    const to = target === undefined ? unit : unitOf(force, target);
    if (to !== unit) {
      if (isWildCard(unit) || isWildCard(to)) refuse("Only an Extra can be moved, and only to a unit of Extras.");
      unit.soldiers = unit.soldiers.filter((each) => each !== soldier);
      to.soldiers.push(soldier);
    }
    refuseTooMany(membersOf(force, serves).length, 0);
    to.strength = Math.max(to.strength, servingIn(to));
    desk.story?.tell("The GM changes", { id: soldier.id, name: titled(soldier) }, `: ${statusText(soldier)}`);
  },
});

export const remove = order({
  input: z.strictObject({ units: several.default([]), soldiers: several.default([]) }),
  run(desk, force, input) {
    refuseInBattle(force);
    const units = input.units.map((each) => unitOf(force, each));
    const soldiers = [
      ...units.flatMap((unit) => unit.soldiers),
      ...input.soldiers.map((each) => memberOf(force, each).soldier),
    ];
    const ids = new Set(soldiers.map(({ id }) => id));
    strikeOff(force, ids);
    force.units = force.units.filter((unit) => !units.includes(unit));
    desk.story?.tell(`Struck off the roster: ${plural(ids.size, "name")}`);
  },
});

export const editForce = order({
  input: z.strictObject({ name: nameSchema.optional(), replacements: amount.optional(), ammo: amount.optional() }),
  run({ story }, force, { name = force.name, replacements = force.credits.replacements, ammo = force.credits.ammo }) {
    Object.assign(force, { name, credits: { replacements, ammo } });
    story?.tell(
      `The GM changes the force: ${name}, with ${plural(replacements, CREDIT_NAMES.replacements)} and ${plural(ammo, CREDIT_NAMES.ammo)}`,
    );
  },
});

/** Replaces the roster with a spreadsheet's. Whoever is on both keeps all that the spreadsheet does not say. */
export const importRoster = order({
  input: z.strictObject({ csv: z.string() }),
  run(desk, force, { csv }) {
    if (force.step) refuse("A roster can be imported only between games. Settle this one first.");
    const { ignored, ...read } = readRoster(csv, desk, force);
    Object.assign(force, read);
    desk.story?.tell(`The roster is imported: ${plural(membersOf(force).length, "name")}`);
    if (ignored.length > 0) desk.story?.tell(`These columns were not read: ${ignored.join(", ")}`);
  },
});
