import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { type Rules, usualRules } from "../../../rulebook/rules.ts";
import { parameter } from "../../../rulebook/vocabulary.ts";
import { type Difficulty, SOLO_TASKS } from "../../../scenes/token-task.ts";
import { dcSchema } from "../settings.ts";

export const taskDcs = parameter({
  name: "5e-task-dcs",
  about: "The DC of an easy, a moderate and a hard Dramatic Task, for each of the four tiers.",
  schema: z.array(z.strictObject({ easy: dcSchema, moderate: dcSchema, hard: dcSchema })).length(4),
  usual: [
    { easy: 14, moderate: 16, hard: 18 },
    { easy: 16, moderate: 18, hard: 20 },
    { easy: 18, moderate: 20, hard: 23 },
    { easy: 20, moderate: 23, hard: 25 },
  ],
});

/** The fewest and the most tokens beyond one a turn. */
const SURPLUS: Readonly<Record<Difficulty, readonly [number, number]>> = {
  easy: [1, 1],
  moderate: [2, 3],
  hard: [4, 5],
};

export interface TaskSize {
  readonly dc: number;
  readonly rounds: number;
  readonly tokens: number;
  /** The most tokens that the same difficulty allows. */
  readonly upTo: number;
}

export const tierDc = (tier: number, difficulty: Difficulty, rules: Rules): number =>
  at(rules.get(taskDcs), tier - 1)[difficulty];

export function soloTask(tier: number, difficulty: Difficulty, rules = usualRules): TaskSize {
  return { dc: tierDc(tier, difficulty, rules), ...SOLO_TASKS[difficulty], upTo: SOLO_TASKS[difficulty].tokens };
}

export function groupTask(
  tier: number,
  difficulty: Difficulty,
  party: number,
  rounds: number,
  rules = usualRules,
): TaskSize {
  const [fewest, most] = SURPLUS[difficulty];
  return { dc: tierDc(tier, difficulty, rules), rounds, tokens: party * rounds + fewest, upTo: party * rounds + most };
}
