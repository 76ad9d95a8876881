import { z } from "zod";
import { at } from "../../../../chance/lists.ts";
import { refuse } from "../../../../chance/refusal.ts";
import { nameKey } from "../../../../rulebook/condition.ts";
import { correctable } from "../../../../rulebook/correctable.ts";
import { adjustmentFields, taskTerms } from "../../../../scenes/schemas.ts";
import * as shared from "../../../../scenes/task-table.ts";
import { NO_PROGRESS } from "../../../../scenes/token-task.ts";
import { finishTurn, openRound, whoseTurn } from "../../../../scenes/turns.ts";
import { idSchema, nameSchema } from "../../table/state.ts";
import { given, MOST_CAST } from "../cast.ts";
import { omenFor } from "../omens.ts";
import { attemptTask, supportTask } from "../task.ts";
import { supportFor } from "./readings.ts";
import { clearStage } from "./records.ts";
import { beginTurns, dealRound, endTurns, startIfDue } from "./rounds.ts";
import { able, cast, command, isPresent, nameOf, running, type Stage } from "./stage.ts";
import { modifierSchema, type Task } from "./state.ts";

export const partySchema = z.array(idSchema).min(1, "Choose at least one character.").max(MOST_CAST);

export const rollFields = { who: idSchema, skill: nameSchema, modifiers: correctable };

export function dealTask(stage: Stage, task: Task, round: number): void {
  const holders = task.order.filter((id) => isPresent(stage, id)).map((id) => ({ id, figures: [id] }));
  if (holders.length === 0) refuse("Nobody is left in this task. Close it.");
  task.worked = false;
  dealRound(stage, task, round, holders);
  beginTurns(stage, task.turns.waiting.slice(0, 1));
}

function taskTurn(stage: Stage, who: string): Task {
  const task = running(stage, "task");
  if (whoseTurn(task.turns) !== who) refuse("It is not that character's turn. Wait for their card.");
  startIfDue(stage, who);
  return task;
}

/** Beside a fight, the next round waits for that fight's cards. */
function endTaskTurn(stage: Stage, task: Task, who: string): void {
  endTurns(stage, [who]);
  task.support = task.support.filter(({ to }) => to !== who);
  const roundOver = finishTurn(task.turns);
  if (shared.endsNow(stage.table.story, task)) return;
  if (!roundOver) beginTurns(stage, task.turns.waiting.slice(0, 1));
  else if (!stage.swade.fight) dealTask(stage, task, task.turns.round + 1);
}

const startTask = command({
  input: z.strictObject({ ...taskTerms({ modifier: modifierSchema }), party: partySchema }),
  run(stage, { party, ...terms }) {
    clearStage(stage);
    stage.table.story.tell(shared.openingWords(terms));
    const start = { turns: openRound(1, []), progress: NO_PROGRESS, worked: false, over: false, hand: [], support: [] };
    const task: Task = { kind: "task", ...terms, ...start, order: cast(stage, party) };
    stage.state.scene = task;
    dealTask(stage, task, 1);
  },
});

const attempt = command({
  input: z.strictObject(rollFields),
  by: ({ who }) => who,
  run(stage, { who, skill, modifiers }) {
    const { table } = stage;
    const task = taskTurn(stage, who);
    const { skills, modifier } = at(task.stages, task.progress.stage);
    if (table.actor.role !== "gm" && skills.length > 0 && !skills.map(nameKey).includes(nameKey(skill)))
      refuse(`This stage calls for ${skills.join(" or ")}. The GM can roll another skill for you.`);
    shared.setToWork(task);
    const check = { trait: skill, modifiers: [...given(modifier, "difficulty"), ...modifiers] };
    const footing = {
      complicated: omenFor(task, who) === "club",
      support: supportFor(task, who),
      needed: shared.tokensToGo(task),
    };
    shared.applyEffort(table.story, task, attemptTask(table, { self: able(stage, who), check }, footing));
    endTaskTurn(stage, task, who);
  },
});

const support = command({
  input: z.strictObject({ ...rollFields, to: idSchema }),
  by: ({ who }) => who,
  run(stage, { who, to, skill, modifiers }) {
    const task = taskTurn(stage, who);
    if (to === who || !task.order.includes(to)) refuse("Support goes to someone else who is in the task.");
    const part = { self: able(stage, who), check: { trait: skill, modifiers } };
    task.support.push({ to, bonus: supportTask(stage.table, part, omenFor(task, who) === "club") });
    endTaskTurn(stage, task, who);
  },
});

const pass = command({
  input: z.strictObject({ who: idSchema }),
  by: ({ who }) => who,
  run(stage, { who }) {
    const task = taskTurn(stage, who);
    const words = omenFor(task, who) === "club" ? "passes, rather than risk the Complication" : "passes";
    stage.table.story.tell(nameOf(stage, who), words);
    endTaskTurn(stage, task, who);
  },
});

const adjustTask = command({
  input: z.strictObject(adjustmentFields),
  run: (stage, input) => shared.adjustTask(stage.table.story, running(stage, "task"), input),
});

export const taskCommands = { startTask, attempt, support, pass, adjustTask };
