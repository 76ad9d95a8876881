import { z } from "zod";
import { TRUMP_SUITS } from "../cards.ts";
import { RUNGS } from "../setting.ts";
import { amount } from "../vocabulary.ts";

export const score = amount.meta({ examples: [1, 2, 3, 4, 5, 6, 7, 8, 9] });
export const foeScore = amount.meta({ examples: [3, 5, 7, 10, 13, 16, 20] });

export const card = z
  .string()
  .max(40)
  .meta({ examples: ["1-swords", "3-swords", "5-swords", "7-swords", "9-swords", "5-moons", "9-moons", "10-dragons"] })
  .describe("The card played from the hand, such as 5-swords");

export const trumpFields = {
  doubleTrumps: z
    .int()
    .min(0)
    .max(2)
    .default(0)
    .meta({ examples: [0, 1, 2] })
    .describe("Double trumps that apply: 1 adds the sister suit, 2 all four suits of the type"),
  anathema: z.boolean().default(false).describe("The action is anathema to the hero's role, so nothing is trump"),
};

export const actionFields = {
  ability: score.describe("The ability's score"),
  suit: z.enum(TRUMP_SUITS).describe("The ability's suit"),
  difficulty: z.enum(RUNGS).describe("The rung of the ladder"),
  opposed: foeScore.optional().describe("The opposing ability's score, for an opposed action"),
  ...trumpFields,
};
