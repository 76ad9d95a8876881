import type { z } from "zod";
import { refuse } from "../chance/refusal.ts";
import { plural, type Story, verdict } from "../chance/story.ts";
import type { taskStanding } from "./schemas.ts";
import { advance, type Effort, isSettled, isWon, progressTerms, stillNeeded, taskResult } from "./token-task.ts";

export interface Staged {
  readonly stages: readonly { readonly tokens: number }[];
}

export interface TableTask extends Staged, z.output<z.ZodObject<typeof taskStanding>> {
  readonly name: string;
  rounds: number;
  readonly scored: boolean;
  readonly solo: boolean;
}

export const goalOf = ({ stages }: Staged): number[] => stages.map(({ tokens }) => tokens);

export const taskWords = (task: Staged & Pick<TableTask, "progress" | "scored">): string =>
  taskResult(goalOf(task), task.progress, task.scored);

export const tokensToGo = (task: Staged & Pick<TableTask, "progress">): number =>
  stillNeeded(goalOf(task), task.progress);

export const openingWords = (task: Staged & Pick<TableTask, "name" | "rounds">): string =>
  `${task.name} begins: ${goalOf(task).join(", then ")} tokens in ${plural(task.rounds, "round")}`;

export function setToWork(task: TableTask): void {
  if (task.solo && task.worked)
    refuse("Only one character a round can work on this task. Assist them, or pass the turn.");
  task.worked = true;
}

export function applyEffort(story: Story, task: TableTask, effort: Effort): void {
  const [goal, before] = [goalOf(task), task.progress];
  task.progress = advance(goal, before, effort);
  story.tell(progressTerms(goal, before, task.progress));
}

/** Ends a task that is won, ruined or out of time, and says whether it did. */
export function endsNow(story: Story, task: TableTask): boolean {
  const { round, waiting, done } = task.turns;
  const late = waiting.length === 0 && done.length > 0 && round >= task.rounds;
  if (!late && !isSettled(goalOf(task), task.progress)) return false;
  task.over = true;
  const tone = isWon(goalOf(task), task.progress) ? "great" : task.scored ? undefined : "bad";
  story.tell(`${task.name}:`, verdict(taskWords(task), tone));
  return true;
}

/** The GM's hand on the tokens and the time. */
export function adjustTask(
  story: Story,
  task: TableTask,
  { tokens, rounds }: { tokens?: number; rounds?: number },
): void {
  if (rounds !== undefined) {
    if (rounds < task.turns.round) refuse(`It is already round ${task.turns.round}. Allow at least that many.`);
    task.rounds = rounds;
    story.tell(`The task now has ${plural(rounds, "round")}`);
  }
  if (tokens) applyEffort(story, task, { tokens, ruined: false });
  endsNow(story, task);
}
