import { z } from "zod";
import { hazardSchema } from "./hazard.ts";

export const MOST_PARTY = 30;

export const bonusSchema = z.int().min(-100).max(100);

export const bonusField = bonusSchema.describe("The bonus to the check").meta({ examples: [-1, 1, 3, 5, 7, 9, 11] });

/** A script may ask of any DC, where a table wants one of 1 or more. */
export const anyDc = z.int().min(-100).max(200);

export const dcField = anyDc.describe("The Difficulty Class").meta({ examples: [10, 12, 14, 16, 18, 20, 23, 25] });

export const partyField = z.array(bonusSchema).min(1).max(MOST_PARTY).describe("Each character's bonus, in turn order");

export const hazardField = hazardSchema
  .default(0)
  .describe("After each turn, a d20 below this gives the next turn a Complication")
  .meta({ examples: [0, 5, 10] });
