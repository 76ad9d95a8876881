import { z } from "zod";
import { times } from "../chance/lists.ts";
import { type Marker, MOST_LENGTH, type Track, USUAL_LENGTH } from "./chase-track.ts";

/** What every system's chase procedure takes. */
export const chaseFields = {
  gap: z
    .int()
    .min(1)
    .max(20)
    .default(2)
    .describe("The quarry's head start, in places on the track")
    .meta({ examples: [1, 2, 3, 4] }),
  finish: z.int().min(1).max(MOST_LENGTH).optional().describe("A finish line, this many places ahead of the quarry"),
};

export const CHASE_OUTCOME = {
  ending: "escaped, caught (a pursuer ends a turn level with the quarry), finish or time",
  rounds: "The round in which it ended",
};

/** One quarry and its pursuers. Each marker's id is its place in the list, the quarry's being 0. */
export function startingLine(
  { gap, finish }: { readonly gap: number; readonly finish?: number | undefined },
  pursuers: number,
  quarrySpeed: number,
  pursuerSpeed: number,
): { track: Track; markers: Marker[] } {
  return {
    track: { first: 1, last: finish ? 1 + gap + finish : USUAL_LENGTH, finish: finish !== undefined },
    markers: [
      { id: "0", name: "The quarry", side: "quarry", at: 1 + gap, speed: quarrySpeed },
      ...times(pursuers, (place): Marker => {
        const name = pursuers > 1 ? `Pursuer ${place + 1}` : "The pursuer";
        return { id: String(place + 1), name, side: "pursuer", at: 1, speed: pursuerSpeed };
      }),
    ],
  };
}
