import type { Use } from "../chance/chance.ts";
import { takeSteps } from "../chance/explore.ts";
import { at } from "../chance/lists.ts";
import { verdict } from "../chance/story.ts";
import {
  ENDING_WORDS,
  type Ending,
  EXIT_WORDS,
  endingOf,
  type Marker,
  nearestFoe,
  type Side,
  type Track,
} from "./chase-track.ts";

export interface ChaseEnd {
  readonly ending: Ending;
  /** Whose runner reached the finish line. */
  readonly winner?: Side;
  readonly rounds: number;
}

/** The rest of a chase, in a system's own rules. */
export interface TrackPlan<M extends Marker> {
  readonly track: Track;
  /** In turn order. */
  readonly runners: readonly M[];
  /** What a turn can change about a runner, besides its place and whether it is out. */
  readonly changing: readonly (keyof M)[];
  /** Something lies at a given place, so more than the gaps matters. */
  readonly anchored: boolean;
  /** The turns of the round that are already over. */
  readonly taken: number;
  /** How many rounds to follow it for, the current one included. */
  readonly rounds: number;
  /** `turn` counts from the start of the current round. */
  playTurn(use: Use, track: Track, runners: M[], runner: M, turn: number): void;
}

interface Moment {
  readonly turn: number;
  readonly standings: readonly (readonly unknown[])[];
  readonly end?: ChaseEnd;
}

/** The way that a runner wants to go: a quarry onwards, and a pursuer towards the nearest of them. */
export function heading(runners: readonly Marker[], runner: Marker): number {
  const foe = runner.side === "pursuer" && nearestFoe(runners, runner);
  return foe ? Math.sign(foe.at - runner.at) : 1;
}

function catchQuarry(runners: readonly Marker[], pursuer: Marker): void {
  for (const foe of runners) if (foe.side === "quarry" && foe.at === pursuer.at) foe.out ??= "stopped";
}

/** Plays a chase out. A quarry is caught when a pursuer ends a turn level with it. */
export function runTrack<M extends Marker>(use: Use, plan: TrackPlan<M>): ChaseEnd {
  const { runners, changing } = plan;
  const anchored = plan.anchored || plan.track.finish || use.story !== undefined;
  const standingsOf = (now: readonly M[]): unknown[][] => {
    // On an open track only the gaps matter, so chases that differ by a shift merge.
    const origin = anchored ? 0 : (now.find(({ out }) => !out)?.at ?? 0);
    return now.map((each) => (each.out ? [each.out] : [each.at - origin, ...changing.map((field) => each[field])]));
  };
  const restore = (runner: M, standing: readonly unknown[]): M => {
    if (typeof standing[0] === "string") return { ...runner, out: standing[0] };
    const now = { ...runner, at: standing[0] as number };
    changing.forEach((field, place) => {
      (now as M)[field] = standing[place + 1] as M[keyof M];
    });
    return now;
  };
  const { end } = takeSteps<Moment>(use, {
    start: { turn: plan.taken, standings: standingsOf(runners) },
    done: (moment) => moment.end !== undefined,
    step(use, { turn, standings }) {
      const now = runners.map((runner, place) => restore(runner, at(standings, place)));
      const track = { ...plan.track };
      const [rounds, runner] = [1 + Math.floor(turn / now.length), at(now, turn % now.length)];
      if (!runner.out) {
        plan.playTurn(use, track, now, runner, turn);
        if (runner.out) use.story?.tell(runner.name, verdict(EXIT_WORDS[runner.out]));
        else if (runner.side === "pursuer") catchQuarry(now, runner);
      }
      const ending = endingOf(track, now) ?? (turn + 1 >= plan.rounds * now.length ? "time" : undefined);
      if (!ending) return { turn: turn + 1, standings: standingsOf(now) };
      use.story?.tell(verdict(ENDING_WORDS[ending]), `in round ${rounds}`);
      return { turn: 0, standings: [], end: { ending, rounds, ...(ending === "finish" && { winner: runner.side }) } };
    },
  });
  return end as ChaseEnd;
}
