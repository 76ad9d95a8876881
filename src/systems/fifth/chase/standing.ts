import { foesOf, stillIn } from "../../../scenes/chase-track.ts";
import type { Course, Runner } from "./state.ts";

export const areJoined = (one: Runner, other: Runner): boolean =>
  one.held?.by === other.id || other.held?.by === one.id;

/** The DC for a pursuer to keep track of the quarry, if it lags far enough to need one. */
export function trailDc({ lagging, runners }: Course, runner: Runner): number | undefined {
  if (runner.side !== "pursuer" || lagging === "off") return undefined;
  const ahead = lagging === "pack" ? stillIn(runners).filter(({ id }) => id !== runner.id) : foesOf(runners, runner);
  if (ahead.length === 0) return undefined;
  const beyond = Math.min(...ahead.map((other) => other.at)) - runner.at - (lagging === "pack" ? 2 : 4);
  return beyond < 0 ? undefined : 5 + 5 * beyond;
}
