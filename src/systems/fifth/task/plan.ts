import { at } from "../../../chance/lists.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Passing, TaskPlan } from "../../../scenes/task-plan.ts";
import { type Goal, NO_EFFORT, NO_PROGRESS, type Progress, stillNeeded } from "../../../scenes/token-task.ts";
import type { Roller } from "../check.ts";
import { rollHazard } from "../hazard.ts";
import { attemptTask } from "./attempt.ts";

export interface PlannedTurn {
  /** Whose Inspiration it draws on, by their place in the party. */
  readonly place: number;
  /** The check for each stage. Absent for someone who lets the turn go by. */
  readonly rollers?: readonly Roller[] | undefined;
  /** It has a Complication whatever the hazard die shows. */
  readonly complicated?: boolean;
}

export interface TaskSetup {
  readonly goal: Goal;
  /** One for each stage. */
  readonly dcs: readonly number[];
  readonly turns: readonly PlannedTurn[];
  readonly hazard: number;
  readonly scored: boolean;
  readonly passing: Passing;
  readonly progress?: Progress;
  /** Each character's tokens. Where Complications can come they are saved for those; otherwise any failure is rerolled. */
  readonly inspiration?: readonly number[];
}

export function planTask(setup: TaskSetup, rules: Rules): TaskPlan {
  const { goal, dcs, turns, hazard, scored, passing, progress = NO_PROGRESS, inspiration = [] } = setup;
  const saving = hazard > 1 || turns.some(({ complicated }) => complicated);
  return {
    goal,
    scored,
    passing,
    turns: turns.length,
    start: { ...progress, turn: 0, stock: inspiration },
    deal: (use, { turn, stock }) => ({
      complicated: Boolean(at(turns, turn).complicated) || (turn > 0 && rollHazard(use, hazard)),
      stock,
    }),
    attempt(use, run, { complicated, stock }) {
      const { place, rollers } = at(turns, run.turn);
      if (!rollers) return { effort: NO_EFFORT, stock };
      const held = stock[place] ?? 0;
      const roller = at(rollers, run.stage);
      const effort = attemptTask(
        use,
        rules,
        held && (complicated || !saving) ? { ...roller, inspiration: held } : roller,
        {
          dc: at(dcs, run.stage),
          complicated,
          needed: stillNeeded(goal, run),
        },
      );
      return { effort, stock: effort.spent ? stock.with(place, held - effort.spent) : stock };
    },
  };
}
