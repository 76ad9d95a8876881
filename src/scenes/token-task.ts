import type { z } from "zod";
import { at, clamp, sum } from "../chance/lists.ts";
import { type Part, plural, verdict } from "../chance/story.ts";
import type { progressSchema } from "./schemas.ts";

export const MOST_ROUNDS = 20;
export const MOST_TOKENS = 200;
export const MOST_STAGES = 6;

/** The tasks for one character, which every system sizes alike. */
export const SOLO_TASKS = {
  easy: { tokens: 4, rounds: 3 },
  moderate: { tokens: 6, rounds: 4 },
  hard: { tokens: 8, rounds: 5 },
} as const;

export const DIFFICULTIES = ["easy", "moderate", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The tokens that each stage needs, in order. */
export type Goal = readonly number[];

export type Progress = Readonly<z.output<typeof progressSchema>>;

export const NO_PROGRESS: Progress = { stage: 0, tokens: 0, ruined: false };

/** What one turn did for a task. */
export interface Effort {
  /** Less than 0 for a token lost. */
  readonly tokens: number;
  readonly ruined: boolean;
}

export const NO_EFFORT: Effort = { tokens: 0, ruined: false };

/** A token for each success and raise. A blunder loses one, and any failure under a Complication ruins the task. */
export function effortOf(successes: number, blunder: boolean, complicated: boolean): Effort {
  return { tokens: blunder ? -1 : successes, ruined: complicated && (blunder || successes === 0) };
}

export const isWon = (goal: Goal, { stage }: Progress): boolean => stage >= goal.length;

export const isSettled = (goal: Goal, progress: Progress): boolean => progress.ruined || isWon(goal, progress);

export const stillNeeded = (goal: Goal, { stage, tokens }: Progress): number => (goal[stage] ?? 0) - tokens;

export const gathered = (goal: Goal, { stage, tokens }: Progress): number =>
  stage === 0 ? tokens : sum(goal.slice(0, stage)) + tokens;

/** Tokens beyond what a stage needs do not carry over, and a finished stage cannot be undone by a blunder. */
export function advance(goal: Goal, progress: Progress, { tokens, ruined }: Effort): Progress {
  const needed = at(goal, progress.stage);
  const held = clamp(progress.tokens + tokens, 0, needed);
  return held === needed && !ruined
    ? { stage: progress.stage + 1, tokens: 0, ruined }
    : { stage: progress.stage, tokens: held, ruined };
}

export function progressTerms(goal: Goal, before: Progress, after: Progress): Part {
  if (after.ruined) return verdict("The Complication ruins the task", "bad");
  if (isWon(goal, after)) return verdict("The last token is in", "great");
  if (after.stage > before.stage) return verdict(`Stage ${after.stage} of ${goal.length} is done`, "great");
  const change = after.tokens - before.tokens;
  const words = change === 0 ? "No progress" : `${plural(Math.abs(change), "token")} ${change > 0 ? "gained" : "lost"}`;
  return [verdict(words, change > 0 ? "good" : "bad"), `: ${after.tokens} of ${goal[after.stage]}`];
}

/** How a task that is over came out. */
export function taskResult(goal: Goal, progress: Progress, scored: boolean): string {
  const count = `${gathered(goal, progress)} of ${plural(sum(goal), "token")}`;
  if (scored) return `${count} gathered${progress.ruined ? " before a Complication ended it" : ""}`;
  if (isWon(goal, progress)) return "The task is won";
  return progress.ruined ? "The task is lost to a Complication" : `Time runs out, with ${count}`;
}

/** These stages, with a task's tokens shared out among them as evenly as can be. */
export const sharedOut = <Stage extends { tokens: number }>(tokens: number, stages: readonly Stage[]): Stage[] =>
  stages.map((stage, place) => ({ ...stage, tokens: Math.max(1, Math.floor((tokens + place) / stages.length)) }));
