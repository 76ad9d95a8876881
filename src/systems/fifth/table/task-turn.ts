import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { GM_ONLY, verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { endsNow, tokensToGo } from "../../../scenes/task-table.ts";
import { finishTurn, openRound, whoseTurn } from "../../../scenes/turns.ts";
import { adjusted, type Roller } from "../check.ts";
import { rollHazard } from "../hazard.ts";
import { HINDRANCE, type Obstacle } from "../task/attempt.ts";
import { expireConditions, findCharacter, named } from "./characters.ts";
import { running } from "./scenes.ts";
import type { Character, FifthState, Task } from "./state.ts";

export function taskTurn(state: FifthState, who: string): { task: Task; character: Character } {
  const task = running(state, "task");
  const character = findCharacter(state, whoseTurn(task.turns));
  if (character.id !== who) refuse(`It is ${character.sheet.name}'s turn.`);
  return { task, character };
}

export const obstacleOf = (task: Task): Obstacle => ({
  dc: at(task.stages, task.progress.stage).dc,
  secretOf: task.secretDc ? GM_ONLY : undefined,
  complicated: task.complicated,
  needed: tokensToGo(task),
});

export function helped(roller: Roller, helps: Task["helps"]): Roller {
  const own = helps.filter(({ to }) => to === roller.who?.id);
  return adjusted(roller, {
    advantage: own.some(({ aid }) => aid === "advantage") ? ["Help"] : [],
    modifiers: own.filter(({ aid }) => aid === "hindrance").map(() => ({ label: "bungled Help", value: HINDRANCE })),
  });
}

/** `owed` is the Complication that a success at a cost leaves for the next turn. */
export function endTaskTurn(table: Sitting, task: Task, character: Character, owed = false): void {
  expireConditions(table, character);
  const roundOver = finishTurn(task.turns);
  const { round } = task.turns;
  task.complicated = false;
  if (endsNow(table.story, task)) return;
  const set = roundOver && task.complicatedRounds.includes(round + 1);
  task.complicated = owed || set || rollHazard(table, task.hazard, named(character));
  if (roundOver) {
    task.turns = openRound(round + 1, task.order);
    task.worked = false;
    table.story.tell(`Round ${round + 1} of ${task.rounds}`, set && verdict("opens with a Complication", "bad"));
  }
  task.helps = task.helps.filter(({ from }) => from !== whoseTurn(task.turns));
}
