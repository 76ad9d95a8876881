import type { Use } from "../../../chance/chance.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type Effort, effortOf } from "../../../scenes/token-task.ts";
import { adjusted, type Roller, rollCheck, rollWithCost } from "../check.ts";
import { complicationPenalty } from "../settings.ts";

/** What a turn of a task is up against. */
export interface Obstacle {
  readonly dc: number;
  /** Whose secret the DC is, if it is one. */
  readonly secretOf?: string | undefined;
  readonly complicated: boolean;
  /** The tokens that would finish the stage. */
  readonly needed: number;
}

export interface Attempted extends Effort {
  readonly spent: number;
  /** The DM let it succeed at a cost. */
  readonly atCost: boolean;
}

export function underComplication(roller: Roller, complicated: boolean, rules: Rules): Roller {
  if (!complicated) return roller;
  return adjusted(roller, { modifiers: [{ label: "Complication", value: -rules.get(complicationPenalty) }] });
}

export function attemptTask(use: Use, rules: Rules, roller: Roller, obstacle: Obstacle): Attempted {
  const { dc, secretOf, complicated, needed } = obstacle;
  const { successes, blunder, spent, atCost } = rollWithCost(
    use,
    rules,
    underComplication(roller, complicated, rules),
    // Raises past the stage's end change nothing, but the story should still count them.
    { value: dc, secretOf, blunders: true, upTo: use.story ? undefined : needed },
    "a Complication on the next turn",
  );
  const { tokens, ruined } = effortOf(successes, blunder, complicated);
  return { tokens, ruined, spent, atCost };
}

export type Aid = "advantage" | "hindrance";

/** A helper who rolled less than this for initiative has disadvantage under a Complication. */
const SLOW_INITIATIVE = 5;

export const HINDRANCE = -2;

/** Help needs no roll, except under a Complication. Even then it cannot ruin the task. */
export function giveHelp(
  use: Use,
  rules: Rules,
  helper: Roller,
  initiative: number,
  obstacle: Obstacle,
): Aid | undefined {
  if (!obstacle.complicated) return "advantage";
  const roller = adjusted(underComplication(helper, true, rules), {
    disadvantage: initiative < SLOW_INITIATIVE ? ["slow initiative"] : [],
  });
  const trial = { value: obstacle.dc, secretOf: obstacle.secretOf, blunders: true, upTo: 1 };
  const { successes, blunder } = rollCheck(use, rules, roller, trial);
  if (blunder) return "hindrance";
  return successes > 0 ? "advantage" : undefined;
}
