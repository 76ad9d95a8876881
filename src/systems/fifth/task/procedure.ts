import { z } from "zod";
import { times } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { TASK_OUTCOME, taskFields, taskOutcome } from "../../../scenes/task-procedure.ts";
import { bareRoller, numbered } from "../check.ts";
import { dcField, hazardField, MOST_PARTY, partyField } from "../fields.ts";
import { planTask, type TaskSetup } from "./plan.ts";

export const taskInput = z.strictObject({
  bonus: partyField,
  dc: dcField,
  ...taskFields,
  complicationBelow: hazardField,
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
  outcome: TASK_OUTCOME,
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
  run: (use, input, rules) => taskOutcome(use, planTask(setupOf(input), rules), input, rules),
});
