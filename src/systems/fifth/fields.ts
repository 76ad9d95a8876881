import { z } from "zod";
import { hazardSchema } from "./hazard.ts";
import { dcSchema } from "./settings.ts";

export const MOST_PARTY = 12;

export const bonusSchema = z.int().min(-20).max(50);

export const bonusField = bonusSchema.describe("The bonus to the check").meta({ examples: [-1, 1, 3, 5, 7, 9, 11] });

export const dcField = dcSchema.describe("The Difficulty Class").meta({ examples: [10, 12, 14, 16, 18, 20, 23, 25] });

export const partyField = z.array(bonusSchema).min(1).max(MOST_PARTY).describe("Each character's bonus, in turn order");

export const hazardField = hazardSchema
  .default(0)
  .describe("After each turn, a d20 below this gives the next turn a Complication")
  .meta({ examples: [0, 5, 10] });
