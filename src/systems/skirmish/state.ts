import { z } from "zod";
import type { Use } from "../../chance/chance.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { sheetSchema } from "../swade/sheet.ts";
import { stateSchema } from "../swade/state.ts";
import { ATTRIBUTES } from "../swade/trait.ts";
import { AMMO_LEVELS, CAUSES, keysOf, MOST_SOLDIERS, STATUS_NAMES, STEPS, SUPPLY_NAMES } from "./terms.ts";

const id = z.string().min(1).max(100);
export const count = z.int().min(0);
export const nameSchema = z.string().trim().min(1).max(200);
export const statusSchema = z.enum(keysOf(STATUS_NAMES));
export const supplySchema = z.enum(keysOf(SUPPLY_NAMES));
export const fatigueSchema = z.partialRecord(z.enum(CAUSES), z.int().min(1).max(3));

const soldierSchema = z.strictObject({
  id,
  name: nameSchema,
  /** Anyone with a rank is a leader, and rolls for replacements. */
  rank: nameSchema.optional(),
  status: statusSchema,
  /** A wounded Extra has now sat out a game. */
  missed: z.boolean().optional(),
  /** A Wild Card's Wounds, injuries and the rest, as a fight keeps them. */
  state: stateSchema.optional(),
});

/** A unit of like Extras, or one Wild Card. */
const unitSchema = z.strictObject({
  id,
  name: nameSchema,
  sheet: sheetSchema,
  soldiers: z.array(soldierSchema),
  /** The soldier whose command it is in. */
  leader: id.optional(),
  /** How many it has when it is full. */
  strength: z.int().min(1).max(MOST_SOLDIERS),
  actions: count,
  /** Those that it has taken. */
  levelUps: count,
  raised: z.array(z.enum(ATTRIBUTES)),
  ammo: z.enum(AMMO_LEVELS),
  grenades: count,
  fatigue: fatigueSchema,
});

const flag = (title: string, about: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).meta({ title }).describe(about);

/** The GM's word on the time until the next game. */
export const conditionsSchema = z.strictObject({
  days: count.max(366).default(1).describe("Days until the next game"),
  hours: count.max(1000).default(0).describe("Hours until the next game, on top of the days"),
  supply: supplySchema.default("good").describe("The supply state"),
  care: z
    .enum(["none", "basic", "modern", "advanced"])
    .default("basic")
    .meta({ title: "Medical care" })
    .describe("Care for the wounded: none is −2, modern (1941) +1 and advanced (2010) +2"),
  cutOff: flag("Cut off", "Cut off from higher echelons: fewer replacements, and no evacuation"),
  moving: flag("On the move", "On the move: −2 to healing and to Survival"),
  sleepless: flag("No sleep", "On the move without sleep for over 24 hours: a Fatigue check"),
  harsh: flag("Harsh weather", "Harsh cold, heat or rain: −2 to healing"),
  barren: flag("Barren land", "Food and water are hard to find: −2 to Survival"),
  stranded: flag("No hospital", "There is no way to a hospital, so no one is evacuated"),
  modifier: z
    .int()
    .min(-20)
    .max(20)
    .default(0)
    .meta({ title: "Healing modifier" })
    .describe("Added to the rolls of the wounded in the line"),
});

const battleSchema = z.strictObject({
  /** The soldiers who were sent. */
  sent: z.array(id),
  /** They are figures in the table's fight now. */
  onTable: z.boolean(),
  lost: z.boolean(),
  enemyHolds: z.boolean(),
  /** Those who were left on the field. */
  left: z.array(id),
  /** Those whose casualty roll was made during the game. */
  rolled: z.array(id),
  /** The units that Survival has spared a Fatigue check, and how many more it can. */
  excused: z.array(id),
  spare: count,
  /** The units that found their own food, whose excuse is no one else's. */
  fed: z.array(id),
});

const creditsSchema = z.strictObject({ replacements: count, ammo: count });

const reportSchema = z.strictObject({
  number: z.int().min(1),
  name: nameSchema,
  result: z.enum(["undecided", "won", "lost", "rested"]),
  sent: count,
  /** The soldiers who were fit as it began. */
  fit: count,
  earned: creditsSchema,
  spent: creditsSchema,
  notes: z.array(z.strictObject({ step: z.enum(STEPS), text: z.string() })),
});

export const forceSchema = z.strictObject({
  name: nameSchema,
  units: z.array(unitSchema),
  credits: creditsSchema,
  games: count,
  /** Absent while the force is ready for its next game. */
  step: z.enum(["battle", ...STEPS]).optional(),
  /** The game that is being played or settled. */
  battle: battleSchema.optional(),
  conditions: conditionsSchema,
  /** Oldest first. The last is written to until the next game starts. */
  reports: z.array(reportSchema),
});

export type Soldier = z.output<typeof soldierSchema>;
export type Unit = z.output<typeof unitSchema>;
export type Conditions = z.output<typeof conditionsSchema>;
export type Battle = z.output<typeof battleSchema>;
export type Credit = keyof z.output<typeof creditsSchema>;
export type Report = z.output<typeof reportSchema>;
export type Force = z.output<typeof forceSchema>;

/** What the campaign's rules are handed: at the table, in the library or in a forecast. */
export interface Desk extends Use {
  readonly rules: Rules;
  newId(): string;
}

export const emptyForce = (): Force => ({
  name: "The force",
  units: [],
  credits: { replacements: 0, ammo: 0 },
  games: 0,
  conditions: conditionsSchema.parse({}),
  reports: [],
});

/** A force to change. Sheets, states and closed reports are only ever replaced whole, so they are shared. */
export const copyOf = (force: Force): Force => ({
  ...force,
  ...(force.battle && { battle: structuredClone(force.battle) }),
  units: force.units.map((unit) => ({
    ...unit,
    fatigue: { ...unit.fatigue },
    soldiers: unit.soldiers.map((soldier) => ({ ...soldier })),
  })),
  credits: { ...force.credits },
  reports: [...force.reports.slice(0, -1), ...force.reports.slice(-1).map((report) => structuredClone(report))],
});
