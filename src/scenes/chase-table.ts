import type { z } from "zod";
import { refuse } from "../chance/refusal.ts";
import { findRunner } from "./chase-moves.ts";
import { ENDING_WORDS, type Ending, type Marker, SIDES, type Side, stillIn, type Track } from "./chase-track.ts";
import type { crewSchema } from "./schemas.ts";
import { type Turns, whoseTurn } from "./turns.ts";

export const helmOf = (
  { crews }: { readonly crews: readonly z.output<typeof crewSchema>[] },
  runner: string | undefined,
): string | undefined => crews.find((crew) => crew.runner === runner)?.members[0];

export function layTrack(runners: readonly Marker[], length: number, finish: boolean): Track {
  const missing = SIDES.find((side) => !runners.some((runner) => runner.side === side));
  if (missing) refuse(`A chase needs a quarry and a pursuer. Add a ${missing}.`);
  const beyond = runners.find((runner) => runner.at > length - Number(finish));
  if (beyond) refuse(`${beyond.name} starts at or past the end of the track. Make the track longer.`);
  return { first: 1, last: length, finish };
}

/** The runner whose turn it is, which must be this one. */
export function actingRunner<M extends Marker>(runners: readonly M[], turns: Turns, id: string): M {
  const runner = findRunner(runners, whoseTurn(turns) ?? refuse("Nobody has a turn yet. Deal the cards first."));
  return runner.id === id ? runner : refuse(`It is ${runner.name}'s turn.`);
}

export interface ChaseResult {
  ending?: Ending | undefined;
  winner?: Side | undefined;
}

/** A chase that is stopped with boarders across has ended in a boarding. */
export function resultOf(track: Track, runners: readonly Marker[], ending: Ending, boarded: boolean): ChaseResult {
  const first = ending === "finish" && stillIn(runners).find(({ at }) => at >= track.last);
  return {
    ending: boarded && (ending === "caught" || ending === "stopped") ? "boarded" : ending,
    ...(first && { winner: first.side }),
  };
}

export function chaseResult({ ending, winner }: ChaseResult): string {
  return winner ? `The ${winner} reaches the end of the track first` : ENDING_WORDS[ending ?? "stopped"];
}
