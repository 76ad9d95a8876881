import type { Distribution } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import { sum } from "../../chance/lists.ts";
import type { TaskChances } from "../../scenes/task-chances.ts";
import { taskChances } from "../../scenes/task-chances.ts";
import type { Degree, QuickCheck } from "../../systems/fifth/quick/degrees.ts";
import { runQuick } from "../../systems/fifth/quick/degrees.ts";
import { bestSkill, rollerOf } from "../../systems/fifth/table/characters.ts";
import { taskSetup } from "../../systems/fifth/table/outlook.ts";
import type { QuickPartView, TaskView } from "../../systems/fifth/table/view.ts";
import { planTask } from "../../systems/fifth/task/plan.ts";
import type { Seen } from "./game.ts";
import { characterOf } from "./shown.ts";

export type Part = Pick<QuickPartView, "who" | "dc" | "skill" | "ability" | "successes">;

/** The checks that are still to be rolled, if the viewer knows all of their numbers. */
export function checksLeft(seen: Seen, parts: readonly Part[]): QuickCheck[] | undefined {
  const left = parts.filter(({ successes }) => successes === undefined);
  const checks = left.flatMap(({ who, dc, skill, ability }) => {
    const character = characterOf(seen, who);
    if (!character || dc === undefined) return [];
    return {
      dc,
      roller: rollerOf(character, { skill: skill ?? bestSkill(character, [], seen.rules), ability }, seen.rules),
    };
  });
  return checks.length === left.length ? checks : undefined;
}

export function quickOdds(seen: Seen, parts: readonly Part[]): Distribution<Degree> | undefined {
  const [checks, had] = [checksLeft(seen, parts), sum(parts.map(({ successes = 0 }) => successes))];
  return checks && solve((use) => runQuick(use, seen.rules, checks, parts.length, had));
}

export function taskOdds({ characters, rules }: Seen, task: TaskView): TaskChances | undefined {
  const setup = taskSetup(task, characters, rules);
  return setup && taskChances(planTask(setup, rules), task.complicated);
}
