import { z } from "zod";
import { times } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { PASSING, runTask } from "../../../scenes/task-run.ts";
import { gathered, isWon, MOST_STAGES, roundsSchema, tokensSchema } from "../../../scenes/token-task.ts";
import { bareRoller, numbered } from "../check.ts";
import { dcField, hazardField, MOST_PARTY, partyField } from "../fields.ts";
import { planTask, type TaskSetup } from "./plan.ts";

export const taskInput = z.strictObject({
  bonus: partyField,
  dc: dcField,
  rounds: roundsSchema.describe("The rounds allowed").meta({ examples: [3, 4, 5] }),
  tokens: tokensSchema.describe("The tokens needed").meta({ examples: [4, 6, 8, 10, 12, 15] }),
  stages: z
    .array(tokensSchema)
    .max(MOST_STAGES - 1)
    .optional()
    .describe("The tokens for each further stage; spare ones do not carry over"),
  complicationBelow: hazardField,
  pass: z.enum(PASSING).default("never").describe("When a character passes rather than roll under a Complication"),
  scored: z.boolean().default(false).describe("Every token counts, so the best play is the one that gathers most"),
  inspiration: z
    .array(z.int().min(0).max(5))
    .max(MOST_PARTY)
    .optional()
    .describe("Each character's Inspiration, spent on failures (only under a Complication, if any can come)"),
});

export function setupOf(input: z.output<typeof taskInput>): TaskSetup {
  const { bonus, dc, rounds, tokens, stages = [], inspiration = [] } = input;
  if (inspiration.length > bonus.length)
    refuse(
      `Inspiration is given for ${inspiration.length} characters, but there are ${bonus.length}. Give one number for each.`,
    );
  const goal = [tokens, ...stages];
  const round = bonus.map((each, place) => ({
    place,
    rollers: goal.map(() => bareRoller("a check", each, numbered(place))),
  }));
  return {
    goal,
    dcs: goal.map(() => dc),
    turns: times(rounds, () => round).flat(),
    hazard: input.complicationBelow,
    scored: input.scored,
    passing: input.pass,
    inspiration,
  };
}

export const task = procedure({
  name: "5e task",
  about: "A Dramatic Task: gather tokens before the rounds run out",
  input: taskInput,
  outcome: {
    won: "Every token was gathered in time",
    tokens: "The tokens gathered",
    ruined: "A roll failed under a Complication",
  },
  examples: [
    { bonus: [7, 5, 5], dc: 16, rounds: 4, tokens: 10, complicationBelow: 5 },
    { bonus: [5], dc: 14, rounds: 3, tokens: 4 },
    {
      bonus: [5, 3],
      dc: 12,
      rounds: 3,
      tokens: 2,
      stages: [3],
      complicationBelow: 10,
      pass: "best",
      inspiration: [1, 1],
    },
    { bonus: [4, 4], dc: 12, rounds: 2, tokens: 8, scored: true, complicationBelow: 5, pass: "always" },
  ],
  run(use, input, rules) {
    const plan = planTask(setupOf(input), rules);
    const end = runTask(use, plan);
    const won = isWon(plan.goal, end);
    if (!won && !end.ruined) use.story?.tell(verdict("Time runs out", plan.scored ? undefined : "bad"));
    return { won, tokens: gathered(plan.goal, end), ruined: end.ruined };
  },
});
