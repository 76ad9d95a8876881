import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { markerSchema, trackSchema } from "../../../scenes/schemas.ts";
import type { Roller } from "../check.ts";
import { CHASE_KINDS, complicationSchema, type Setback } from "./complications.ts";

/** Behind whom a pursuer can lose the trail: everyone else, or (for those who do not hunt together) the quarry. */
export const LAGGING = ["pack", "loners", "off"] as const;

/** A group that moves as one: someone on foot, a mob, or everyone in a vehicle. */
export const runnerSchema = markerSchema.extend({
  skill: z.string(),
  /** It rides or sails, so it neither Dashes as a bonus action nor tires. */
  vehicle: z.boolean(),
  bonusDash: z.boolean(),
  /** The Dashes left before each one risks exhaustion. Below 0, the checks that are owed. */
  dashes: z.int(),
  exhaustion: z.int().min(0),
  /** Some of its crew stand by to repel boarders. */
  defenders: z.boolean(),
  /** The runner that has it grappled. */
  held: z.strictObject({ by: z.string(), lines: z.boolean() }).optional(),
});

export const courseSchema = z.strictObject({
  kind: z.enum(CHASE_KINDS),
  feet: z.int().min(1),
  /** To Change Position. */
  dc: z.int(),
  hazard: z.int(),
  lagging: z.enum(LAGGING),
  /** What a lagging pursuer rolls; its manoeuvring skill, when absent. */
  tracking: z.string().optional(),
  /** Dashing can exhaust. */
  tiring: z.boolean(),
  /** When it ends, if nothing has ended it sooner. */
  rounds: z.int().min(1).optional(),
  track: trackSchema,
  runners: z.array(runnerSchema),
  /** Complications that wait at an interval for each runner who reaches it. */
  obstacles: z.array(z.strictObject({ at: z.int(), complication: complicationSchema })),
});

export type Runner = z.output<typeof runnerSchema>;
export type Course = z.output<typeof courseSchema>;

/** A chase as its rules see it, at a table or in the odds. */
export interface Running {
  readonly use: Use;
  readonly rules: Rules;
  readonly course: Course;
  /** The check that a runner's driver would make with this skill. */
  roller(runner: Runner, skill: string): Roller;
  /** Does to a runner's crew what the track cannot show. */
  suffer(runner: Runner, setback: Extract<Setback, "distracted" | "damage">): void;
}
