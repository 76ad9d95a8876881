import { atAGlance } from "./forecast.ts";
import type { TaskPlan } from "./task-plan.ts";
import { type Prospects, TaskOutlook } from "./task-run.ts";

export interface TaskChances {
  /** The chance of winning or, in a scored task, the tokens to expect. */
  readonly worth: number;
  /** Present when the current turn has a Complication. */
  readonly prospects?: Prospects;
}

/** What a screen shows of the rest of a task. Undefined for one that is too large to work out at once. */
export function taskChances(plan: TaskPlan, complicated: boolean): TaskChances | undefined {
  const outlook = new TaskOutlook(plan);
  return atAGlance(() => {
    const worth = outlook.worth();
    return complicated && plan.turns > 0
      ? { worth, prospects: outlook.prospects(plan.start, { complicated, stock: plan.start.stock }) }
      : { worth };
  }, 4);
}
