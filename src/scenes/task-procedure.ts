import { z } from "zod";
import type { Use } from "../chance/chance.ts";
import { verdict } from "../chance/story.ts";
import type { Rules } from "../rulebook/rules.ts";
import { tokensSchema } from "./schemas.ts";
import { PASSING, type TaskPlan } from "./task-plan.ts";
import { runTask, TaskOutlook } from "./task-run.ts";
import { gathered, isWon, MOST_STAGES } from "./token-task.ts";

/** What every system's task procedure takes. */
export const taskFields = {
  rounds: z
    .int()
    .min(0)
    .max(100)
    .describe("The rounds allowed")
    .meta({ examples: [3, 4, 5] }),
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

/** The outlook of the task last asked about, so that many trials of one task work out when to pass only once. */
let last: { readonly key: string; readonly rules: Rules; readonly outlook: TaskOutlook } | undefined;

/** Plays the plan that was made from this input. */
export function taskOutcome(
  use: Use,
  plan: TaskPlan,
  input: unknown,
  rules: Rules,
): { won: boolean; tokens: number; ruined: boolean } {
  const key = JSON.stringify(input);
  if (last?.key !== key || last.rules !== rules) last = { key, rules, outlook: new TaskOutlook(plan) };
  const end = runTask(use, plan, last.outlook);
  const won = isWon(plan.goal, end);
  if (!won && !end.ruined) use.story?.tell(verdict("Time runs out", plan.scored ? undefined : "bad"));
  return { won, tokens: gathered(plan.goal, end), ruined: end.ruined };
}
