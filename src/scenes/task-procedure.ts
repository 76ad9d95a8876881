import { z } from "zod";
import type { Use } from "../chance/chance.ts";
import { verdict } from "../chance/story.ts";
import { PASSING, type TaskPlan } from "./task-plan.ts";
import { runTask } from "./task-run.ts";
import { gathered, isWon, MOST_STAGES, roundsSchema, tokensSchema } from "./token-task.ts";

/** What every system's task procedure takes. */
export const taskFields = {
  rounds: roundsSchema.describe("The rounds allowed").meta({ examples: [3, 4, 5] }),
  tokens: tokensSchema.describe("The tokens needed").meta({ examples: [4, 6, 8, 10, 12, 15] }),
  stages: z
    .array(tokensSchema)
    .max(MOST_STAGES - 1)
    .optional()
    .describe("The tokens for each further stage; spare ones do not carry over"),
  pass: z.enum(PASSING).default("never").describe("When a character passes rather than roll under a Complication"),
  scored: z.boolean().default(false).describe("Every token counts, so the best play is the one that gathers most"),
};

export const TASK_OUTCOME = {
  won: "Every token was gathered in time",
  tokens: "The tokens gathered",
  ruined: "A roll failed under a Complication",
};

export function taskOutcome(use: Use, plan: TaskPlan): { won: boolean; tokens: number; ruined: boolean } {
  const end = runTask(use, plan);
  const won = isWon(plan.goal, end);
  if (!won && !end.ruined) use.story?.tell(verdict("Time runs out", plan.scored ? undefined : "bad"));
  return { won, tokens: gathered(plan.goal, end), ruined: end.ruined };
}
