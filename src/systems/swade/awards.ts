import { z } from "zod";
import type { Section } from "../../rulebook/vocabulary.ts";

const awardSchema = z.strictObject({
  name: z.string().min(1).max(60),
  about: z.string().optional(),
  bennies: z.int().min(-10).max(10).optional(),
  advances: z.int().min(0).max(10).optional(),
  noStartingBennies: z.boolean().optional().describe("The hero gets none of the usual Bennies"),
  nextNight: z.boolean().optional().describe("It is earned after a game night, and paid as the next one starts"),
});

export type Award = z.output<typeof awardSchema>;

export const awards: Section<Award> = {
  name: "awards",
  about: "What the GM ticks off for each hero as a game night starts",
  schema: awardSchema,
  usual: [],
};
