import { z } from "zod";
import { ENDINGS, SIDES } from "../../../../scenes/chase-track.ts";
import { recordSchema } from "../../../../scenes/records.ts";
import { crewSchema, taskStanding, taskTerms, trackSchema, turnsSchema } from "../../../../scenes/schemas.ts";
import { sheetSchema } from "../../sheet.ts";
import { stateSchema } from "../../state.ts";
import { armySchema } from "../battle/army.ts";
import { runnerSchema } from "../chase/state.ts";

const ids = z.array(z.string());

export const modifierSchema = z.int().min(-20).max(20).default(0);

/** This round's Action Cards, each held by a figure in a task and by a runner in a chase. */
const hand = z.array(z.strictObject({ holder: z.string(), card: z.int().min(0).max(53) }));

const support = z.array(z.strictObject({ to: z.string(), bonus: z.int() }));

const taskSchema = z.strictObject({ ...taskTerms({ modifier: modifierSchema }), ...taskStanding, hand, support });

const quickSchema = z.strictObject({
  kind: z.literal("quick"),
  name: z.string(),
  dangerous: z.boolean(),
  parts: z.array(
    z.strictObject({
      who: z.string(),
      modifier: z.int(),
      rolled: z.strictObject({ skill: z.string(), successes: z.int(), wounds: z.int() }).optional(),
    }),
  ),
  over: z.boolean(),
});

const socialSchema = z.strictObject({
  kind: z.literal("social"),
  name: z.string(),
  party: ids,
  opponent: z.string(),
  /** The opponent argues the other side with Persuasion, rather than listens with Spirit. */
  rival: z.boolean(),
  /** The skill of a specialist topic. */
  topic: z.string().optional(),
  rounds: z.int(),
  spoken: z.array(z.strictObject({ who: z.string(), tokens: z.int() })),
  /** Each Support roll of this round. */
  support: z.array(z.strictObject({ from: z.string(), to: z.string(), bonus: z.int() })),
  over: z.boolean(),
});

const chaseSchema = z.strictObject({
  kind: z.literal("chase"),
  name: z.string(),
  track: trackSchema,
  /** The Chase Card at each place. */
  ground: z.array(z.strictObject({ at: z.int(), card: z.string() })),
  /** The Range between two cards. */
  range: z.int(),
  rounds: z.int().optional(),
  runners: z.array(runnerSchema),
  /** Players know the numbers of a group with a hero in it. */
  crews: z.array(crewSchema.extend({ open: z.boolean() })),
  hand,
  turns: turnsSchema,
  /** What the current runner has declared and spent of its turn. */
  used: z.strictObject({ declared: z.int(), actions: z.int(), moved: z.boolean(), faced: z.boolean() }),
  /** Each lasts until its runner's next turn. */
  stances: z.array(z.strictObject({ runner: z.string(), name: z.string() })),
  ending: z.enum(ENDINGS).optional(),
  winner: z.enum(SIDES).optional(),
  over: z.boolean(),
});

const battleSchema = z.strictObject({
  kind: z.literal("battle"),
  name: z.string(),
  round: z.int(),
  armies: z.tuple([armySchema, armySchema]),
  commanders: z.tuple([z.string(), z.string()]),
  heroes: z.array(z.strictObject({ who: z.string(), side: z.literal([0, 1]), fought: z.boolean() })),
  /** The losses have been rolled for. */
  recovered: z.boolean(),
  over: z.boolean(),
});

/** Someone who is made up for one scene, and gone with it. */
const standInSchema = z.strictObject({ id: z.string(), name: z.string(), sheet: sheetSchema, state: stateSchema });

export const scenesSchema = z.strictObject({
  scene: z.discriminatedUnion("kind", [taskSchema, quickSchema, socialSchema, chaseSchema, battleSchema]).optional(),
  standIns: z.array(standInSchema),
  /** The figures whose turn has begun and not ended: whoever acts now, and those on Hold. */
  begun: ids,
  /** Those of them who have yet to make the rolls that start it. */
  due: ids,
  /** Finished scenes, oldest first. */
  records: z.array(recordSchema),
});

export type ScenesState = z.output<typeof scenesSchema>;
export type StandIn = z.output<typeof standInSchema>;
export type Hand = z.output<typeof hand>;
export type Task = z.output<typeof taskSchema>;
export type Quick = z.output<typeof quickSchema>;
export type Social = z.output<typeof socialSchema>;
export type Chase = z.output<typeof chaseSchema>;
export type Battle = z.output<typeof battleSchema>;
export type Scene = Task | Quick | Social | Chase | Battle;
