import { z } from "zod";
import { recordSchema } from "../../../scenes/records.ts";
import { idSchema } from "../../swade/table/state.ts";
import { armyListSchema, labelSchema, MOST_STANDS } from "../stands/army.ts";
import { footingSchema, KINDS } from "../stands/factors.ts";
import { RESULTS } from "../stands/terms.ts";

export const sideSchema = z.literal([0, 1]);
export const keySchema = z.string().min(1).max(100);
export const rashSchema = z.int().min(-2).max(2);
export const conditionsSchema = z.int().min(-10).max(10);

const pair = <T extends z.ZodType>(schema: T): z.ZodTuple<[T, T], null> => z.tuple([schema, schema]);

/** The part of an army that has one general and one PIP die. */
const commandSchema = z.strictObject({
  id: keySchema,
  name: z.string(),
  side: sideSchema,
  /** What its general's Battle roll adds to this bound's die. */
  orders: z.int().optional(),
  pips: z.strictObject({ rolled: z.int().min(0), left: z.int().min(0) }).optional(),
});

const STATUSES = ["fighting", "unsummoned", "left", "ensorcelled", "destroyed"] as const;

const standSchema = z.strictObject({
  id: keySchema,
  name: z.string(),
  troop: z.string(),
  ap: z.int().min(0),
  side: sideSchema,
  command: keySchema,
  general: z.boolean(),
  status: z.enum(STATUSES),
  /** The 1s that it has rolled when casting. */
  miscasts: z.int().min(0),
});

/** The rolls that a hero can owe. The last two are survival rolls. */
export const DUES = ["recover", "advise", "command", "fight", "recoil", "destroyed"] as const;

/** A figure of the campaign that takes part in the battle. Whoever leads a general's stand is that general. */
const heroSchema = z.strictObject({
  who: idSchema,
  side: sideSchema,
  stand: keySchema.optional(),
  leading: z.boolean(),
  /** The command on whose council of war they sit. */
  advises: keySchema.optional(),
  /** The GM's choice, in place of the skill that suits the stand. */
  skill: z.string().optional(),
  rash: rashSchema,
  captured: z.boolean(),
  /** In the order that they are made. */
  due: z.array(z.enum(DUES)),
  /** What their advice added in this bound. */
  support: z.int().optional(),
  /** Their roll in the latest combat. */
  fought: z.strictObject({ factor: z.int(), rash: rashSchema }).optional(),
  /** They failed to recover in this bound. One who has been Shaken anew stays so when it ends. */
  shaken: z.enum(["fading", "anew"]).optional(),
});

export const engagedSchema = footingSchema.extend({
  stand: keySchema,
  behind: keySchema.optional().describe("The stand in its second rank"),
});

export const engagementSchema = z.strictObject({ kind: z.enum(KINDS).default("close"), sides: pair(engagedSchema) });

const clashSchema = z.strictObject({
  faces: pair(z.int()),
  heroes: pair(z.int()),
  totals: pair(z.int()),
  results: pair(z.enum(RESULTS)),
});

const battleSchema = z.strictObject({
  name: labelSchema,
  armies: pair(z.string()),
  commands: z.array(commandSchema),
  stands: z.array(standSchema).max(MOST_STANDS),
  heroes: z.array(heroSchema),
  /** 0 while the armies deploy. */
  bound: z.int().min(0),
  /** Whose bound it is, or will be first. */
  side: sideSchema,
  /** Added to every hero's roll: darkness, weather. */
  conditions: conditionsSchema,
  /** The latest of this bound, with its clash once the stands have rolled. */
  combat: engagementSchema.extend({ clash: clashSchema.optional() }).optional(),
  winner: sideSchema.optional(),
});

export const hordesSchema = z.strictObject({
  battle: battleSchema.optional(),
  /** The armies of earlier battles, at full strength. */
  lists: z.array(armyListSchema),
  records: z.array(recordSchema),
});

export type HordesState = z.output<typeof hordesSchema>;
export type Battle = z.output<typeof battleSchema>;
export type ArmyCommand = z.output<typeof commandSchema>;
export type Stand = z.output<typeof standSchema>;
export type Hero = z.output<typeof heroSchema>;
export type Due = (typeof DUES)[number];
export type Engaged = z.output<typeof engagedSchema>;
export type Engagement = z.output<typeof engagementSchema>;
