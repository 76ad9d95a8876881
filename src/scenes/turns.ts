import type { z } from "zod";
import { refuse } from "../chance/refusal.ts";
import type { turnsSchema } from "./schemas.ts";

export type Turns = z.output<typeof turnsSchema>;

export const openRound = (round: number, order: readonly string[]): Turns => ({ round, done: [], waiting: [...order] });

export const whoseTurn = ({ waiting }: Turns): string | undefined => waiting[0];

export const turnOrder = ({ done, waiting }: Turns): string[] => [...done, ...waiting];

/** Ends the current turn, and says whether that ended the round. */
export function finishTurn(turns: Turns): boolean {
  turns.done.push(...turns.waiting.splice(0, 1));
  return turns.waiting.length === 0;
}

/** Puts the current turn off until after someone who has yet to act. */
export function waitFor(turns: Turns, other: string): void {
  const place = turns.waiting.indexOf(other);
  if (place < 1) refuse("A turn can only wait for someone else who has not yet acted this round.");
  turns.waiting.splice(place, 0, ...turns.waiting.splice(0, 1));
}

export function leaveTurns(turns: Turns, id: string): void {
  turns.done = turns.done.filter((each) => each !== id);
  turns.waiting = turns.waiting.filter((each) => each !== id);
}
