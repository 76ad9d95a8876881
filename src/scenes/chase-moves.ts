import type { Use } from "../chance/chance.ts";
import { refuse } from "../chance/refusal.ts";
import { type Named, plural, verdict } from "../chance/story.ts";
import { type Marker, moveMarker, placeNumber, type Track, usualStride } from "./chase-track.ts";

/** Moves a runner, and says so. `unit` is what the system calls a place. */
export function shift(use: Use, track: Track, runner: Marker, by: number, unit: string): void {
  if (by === 0) return;
  moveMarker(track, runner, by);
  use.story?.tell(
    runner.name,
    verdict(`${by > 0 ? "gains" : "goes back"} ${plural(Math.abs(by), unit)}`, by > 0 ? "good" : undefined),
    `, to ${placeNumber(track, runner.at)}`,
  );
}

/** How far a manoeuvre's successes take a runner: one place, or with a raise up to two, as its driver likes. */
export function chooseStride(
  use: Use,
  runners: readonly Marker[],
  runner: Marker,
  driver: Named,
  direction: number,
  successes: number,
): number {
  if (successes < 2) return direction * successes;
  const stride = use.choices.choose({
    what: "stride",
    who: driver,
    options: ["1", "2"],
    usual: String(usualStride(runners, runner, direction, 2)),
    offer: "quiet",
    describe: () => ({ prompt: "A raise: how far?", labels: { 1: "Move only one", 2: "Move two" } }),
  });
  return direction * Number(stride);
}

export function findRunner<M extends Marker>(runners: readonly M[], id: string | undefined): M {
  return (
    runners.find((runner) => runner.id === id) ?? refuse("That runner is not in this chase. Choose one on the track.")
  );
}

/** Another runner who is still in the chase and close enough to be manoeuvred against. */
export function findRival<M extends Marker>(runners: readonly M[], runner: Marker, id: string, reach: number): M {
  const rival = findRunner(runners, id);
  if (rival.id === runner.id || rival.out) refuse("Choose another runner who is still in the chase.");
  if (Math.abs(rival.at - runner.at) > reach)
    refuse(`${rival.name} is too far away. Get ${reach === 0 ? "level with" : "next to"} them first.`);
  return rival;
}
