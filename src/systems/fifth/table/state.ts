import { z } from "zod";
import { ENDINGS, SIDES } from "../../../scenes/chase-track.ts";
import { recordSchema } from "../../../scenes/records.ts";
import { crewSchema, taskStanding, taskTerms, turnsSchema } from "../../../scenes/schemas.ts";
import { ABILITIES } from "../abilities.ts";
import { complicationSchema } from "../chase/complications.ts";
import { courseSchema } from "../chase/state.ts";
import { DANGERS } from "../hazard.ts";
import { degreeSchema } from "../quick/degrees.ts";
import { EXPENDITURES } from "../quick/words.ts";
import { dcSchema } from "../settings.ts";
import { sheetSchema } from "../sheet.ts";

const affliction = z.strictObject({
  penalty: z.int().min(1),
  /** It came on its bearer's own turn, so it outlasts that one. */
  fresh: z.boolean(),
});

export const characterSchema = z.strictObject({
  id: z.string(),
  sheet: sheetSchema,
  inspiration: z.int().min(0),
  distracted: affliction.optional(),
  exposed: affliction.optional(),
  exhaustion: z.int().min(0),
  /** The levels of its exhaustion that came from Dashing, which any rest clears. */
  winded: z.int().min(0),
  initiative: z.int().optional(),
  /** Made up for one scene, and gone with it. */
  passing: z.boolean().optional(),
});

const taskSchema = z.strictObject({
  ...taskTerms({ dc: dcSchema }),
  ...taskStanding,
  secretDc: z.boolean(),
  hazard: z.int(),
  /** The rounds that open with a Complication. */
  complicatedRounds: z.array(z.int()),
  complicated: z.boolean(),
  helps: z.array(z.strictObject({ from: z.string(), to: z.string(), aid: z.enum(["advantage", "hindrance"]) })),
});

const chaseSchema = z.strictObject({
  kind: z.literal("chase"),
  name: z.string(),
  /** Its runners are in initiative order. */
  course: courseSchema,
  crews: z.array(crewSchema),
  boarders: z.array(z.strictObject({ character: z.string(), on: z.string() })),
  turns: turnsSchema,
  /** What the current runner has spent of its turn. */
  used: z.strictObject({ action: z.boolean(), moved: z.boolean() }),
  /** Each is faced at the start of its runner's turn. */
  complications: z.array(z.strictObject({ runner: z.string(), complication: complicationSchema })),
  /** A success at a cost has left a complication for whoever acts next. */
  owed: z.boolean(),
  ending: z.enum(ENDINGS).optional(),
  winner: z.enum(SIDES).optional(),
});

const partSchema = z.strictObject({
  who: z.string(),
  dc: z.int(),
  plan: z.string(),
  skill: z.string().optional(),
  ability: z.enum(ABILITIES).optional(),
  successes: z.int().optional(),
  atCost: z.boolean().optional(),
  expended: z.array(z.strictObject({ kind: z.enum(EXPENDITURES), note: z.string(), damage: z.int().optional() })),
});

const quickSchema = z.strictObject({
  kind: z.literal("quick"),
  name: z.string(),
  danger: z.enum(DANGERS),
  secretDc: z.boolean(),
  parts: z.array(partSchema),
  degree: degreeSchema.optional(),
  developments: z.array(z.strictObject({ positive: z.boolean(), text: z.string() })),
});

export const stateSchema = z.strictObject({
  characters: z.array(characterSchema),
  scene: z.discriminatedUnion("kind", [taskSchema, chaseSchema, quickSchema]).optional(),
  /** Finished scenes, oldest first. */
  records: z.array(recordSchema),
});

export type FifthState = z.output<typeof stateSchema>;
export type Character = z.output<typeof characterSchema>;
export type Task = z.output<typeof taskSchema>;
export type Chase = z.output<typeof chaseSchema>;
export type Quick = z.output<typeof quickSchema>;
export type QuickPart = z.output<typeof partSchema>;
export type Scene = Task | Chase | Quick;
