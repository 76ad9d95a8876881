import type { z } from "zod";
import { clamp } from "../chance/lists.ts";
import { refuse } from "../chance/refusal.ts";
import type { markerSchema, trackSchema } from "./schemas.ts";

export const USUAL_LENGTH = 9;
export const MOST_LENGTH = 100;
export const MOST_RUNNERS = 30;

export const SIDES = ["quarry", "pursuer"] as const;
export type Side = (typeof SIDES)[number];

/** Why a runner is no longer in a chase. */
export const EXITS = ["escaped", "lost", "exhausted", "disabled", "stopped"] as const;
export type Exit = (typeof EXITS)[number];

export const ENDINGS = ["escaped", "caught", "boarded", "finish", "time", "stopped"] as const;
export type Ending = (typeof ENDINGS)[number];

export const ENDING_WORDS: Readonly<Record<Ending, string>> = {
  escaped: "The quarry gets away",
  caught: "The quarry is caught",
  boarded: "The chase ends in a boarding",
  finish: "The end of the track is reached",
  time: "Time runs out",
  stopped: "The chase is called off",
};

export const EXIT_WORDS: Readonly<Record<Exit, string>> = {
  escaped: "escapes",
  lost: "loses the trail",
  exhausted: "drops out, exhausted",
  disabled: "is disabled",
  stopped: "stops",
};

export type Track = z.output<typeof trackSchema>;
export type Marker = z.output<typeof markerSchema>;

export const stillIn = <M extends Marker>(runners: readonly M[]): M[] => runners.filter(({ out }) => !out);

export const foesOf = <M extends Marker>(runners: readonly M[], { side }: Marker): M[] =>
  runners.filter((other) => !other.out && other.side !== side);

export const gapBetween = (one: Marker, other: Marker): number => Math.abs(one.at - other.at);

export function nearestFoe<M extends Marker>(runners: readonly M[], runner: Marker): M | undefined {
  let nearest: M | undefined;
  for (const foe of foesOf(runners, runner))
    if (!nearest || gapBetween(runner, foe) < gapBetween(runner, nearest)) nearest = foe;
  return nearest;
}

export function gapToFoe(runners: readonly Marker[], runner: Marker): number {
  const foe = nearestFoe(runners, runner);
  return foe ? gapBetween(runner, foe) : Number.POSITIVE_INFINITY;
}

/** How a runner's speed compares with that of its fastest rival. */
export function speedEdge(speed: number, rivalSpeeds: readonly number[]): "none" | "faster" | "twice" {
  const fastest = Math.max(...rivalSpeeds);
  if (rivalSpeeds.length === 0 || speed <= fastest) return "none";
  return speed >= 2 * fastest ? "twice" : "faster";
}

/** A place as people count it, from 1. */
export const placeNumber = (track: Track, place: number): number => place - track.first + 1;

/** Moves a marker, adding to the track where it would run off an end. */
export function moveMarker(track: Track, runner: Marker, by: number): void {
  runner.at = clamp(runner.at + by, Number.NEGATIVE_INFINITY, track.finish ? track.last : Number.POSITIVE_INFINITY);
  track.first = Math.min(track.first, runner.at);
  track.last = Math.max(track.last, runner.at);
}

export function extendTrack(track: Track, by: number): void {
  if (placeNumber(track, track.last) + Math.abs(by) > MOST_LENGTH)
    refuse(`A track can be laid out to at most ${MOST_LENGTH} places. It still grows when a runner passes its end.`);
  if (by < 0) track.first += by;
  else track.last += by;
}

/** How far a runner would rather go, when it may go up to `most`: a pursuer does not overshoot its quarry. */
export function usualStride(runners: readonly Marker[], runner: Marker, direction: number, most: number): number {
  const foe = runner.side === "pursuer" && nearestFoe(runners, runner);
  return foe && (foe.at - runner.at) * direction === 1 ? 1 : most;
}

/** How a chase has ended by itself, if it has. */
export function endingOf(track: Track, runners: readonly Marker[]): Ending | undefined {
  const running = stillIn(runners);
  if (!running.some(({ side }) => side === "quarry"))
    return runners.some(({ side, out }) => side === "quarry" && out === "escaped") ? "escaped" : "caught";
  if (!running.some(({ side }) => side === "pursuer")) return "escaped";
  return track.finish && running.some(({ at }) => at >= track.last) ? "finish" : undefined;
}
