import { z } from "zod";
import { EXITS, MOST_LENGTH, SIDES, USUAL_LENGTH } from "./chase-track.ts";
import { MOST_ROUNDS, MOST_STAGES, MOST_TOKENS } from "./token-task.ts";

// These stand apart from the rules that use them, so that a phone can draw a scene without loading zod.

/** A row of places, numbered from `first` to `last`. A place keeps its number when the track grows at either end. */
export const trackSchema = z.strictObject({
  first: z.int(),
  last: z.int(),
  /** The last place is a finish line, so the track does not grow past it by itself. */
  finish: z.boolean(),
});

export const markerSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  side: z.enum(SIDES),
  at: z.int(),
  speed: z.number().min(0),
  out: z.enum(EXITS).optional(),
});

export const placeSchema = z.int().min(1).max(MOST_LENGTH);

export const directionSchema = z.union([z.literal(1), z.literal(-1)]);

/** What every system asks when a chase is laid out. */
export const layoutFields = {
  length: placeSchema.min(2).default(USUAL_LENGTH),
  finish: z.boolean().default(false),
  rounds: z.int().min(1).max(100).optional(),
};

/** Who is in a runner's group. The first of them steers. */
export const crewSchema = z.strictObject({ runner: z.string(), members: z.array(z.string()) });

/** Whose turn it is in a scene: the first of those still waiting in this round. */
export const turnsSchema = z.strictObject({
  round: z.int().min(1),
  done: z.array(z.string()),
  waiting: z.array(z.string()),
});

export const roundsSchema = z.int().min(1).max(MOST_ROUNDS);

export const tokensSchema = z.int().min(1).max(MOST_TOKENS);

export const progressSchema = z.strictObject({
  /** As many as there are stages, once the last is done. */
  stage: z.int().min(0),
  /** Those of the current stage. */
  tokens: z.int().min(0),
  /** A roll failed under a Complication. */
  ruined: z.boolean(),
});

const stage = z.strictObject({
  name: z.string().trim().max(80).default(""),
  tokens: tokensSchema,
  /** With none listed, it is open to any. */
  skills: z.array(z.string().trim().min(1).max(80)).max(30).default([]),
});

/** What every system asks when a task is set, with what makes a stage hard in that system. */
export function taskTerms<Shape extends z.ZodRawShape>(difficulty: Shape) {
  return {
    name: z.string().trim().min(1, "Give it a name.").max(80).default("Dramatic Task"),
    stages: z.array(stage.extend(difficulty)).min(1).max(MOST_STAGES),
    rounds: roundsSchema,
    scored: z.boolean().default(false),
    /** Only one character a round can work on it. */
    solo: z.boolean().default(false),
  };
}

/** How far a task at the table has come. */
export const taskStanding = {
  kind: z.literal("task"),
  order: z.array(z.string()),
  turns: turnsSchema,
  progress: progressSchema,
  /** Someone has worked on it this round. */
  worked: z.boolean(),
  over: z.boolean(),
};

export const adjustmentFields = { tokens: z.int().min(-20).max(20).optional(), rounds: roundsSchema.optional() };
