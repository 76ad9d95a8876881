import { spend } from "../chance/budget.ts";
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
import { remembered } from "./remembered.ts";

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
  /** The cards of the current round are known, so it is not played as later ones are. */
  readonly dealt?: boolean;
  /** How many rounds to follow it for, the current one included. */
  readonly rounds: number;
  /** `turn` counts from the start of the current round. */
  playTurn(use: Use, track: Track, runners: M[], runner: M, turn: number): void;
}

/** Each runner's place and what else changes, or why it is out; or else how the chase has ended. */
type Position = readonly (readonly unknown[])[] | Ending;

/** More turns than any chase is followed for. */
const TURNS = 4096;

/** The work of one runner's part in a position, in the budget's units. */
const RUNNER_WORK = 700;

/** The way that a runner wants to go: a quarry onwards, and a pursuer towards the nearest of them. */
export function heading(runners: readonly Marker[], runner: Marker): number {
  const foe = runner.side === "pursuer" && nearestFoe(runners, runner);
  return foe ? Math.sign(foe.at - runner.at) : 1;
}

function catchQuarry(runners: readonly Marker[], pursuer: Marker): void {
  for (const foe of runners) if (foe.side === "quarry" && foe.at === pursuer.at) foe.out ??= "stopped";
}

function endOf(use: Use, runners: readonly Marker[], ending: Ending, turn: number): ChaseEnd {
  const rounds = 1 + Math.floor(turn / runners.length);
  use.story?.tell(verdict(ENDING_WORDS[ending]), `in round ${rounds}`);
  return { ending, rounds, ...(ending === "finish" && { winner: at(runners, turn % runners.length).side }) };
}

/** Plays a chase out. A quarry is caught when a pursuer ends a turn level with it. */
export function runTrack<M extends Marker>(use: Use, plan: TrackPlan<M>): ChaseEnd {
  const { runners, changing } = plan;
  const size = runners.length;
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
  // Positions are numbered as they are met, so that a moment (a position and a turn) is one number.
  const positions: Position[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (position: Position): number => {
    const key = typeof position === "string" ? position : position.join(" ");
    if (!numbers.has(key)) numbers.set(key, positions.push(position) - 1);
    return numbers.get(key) as number;
  };
  const positionAt = (moment: number): Position => at(positions, Math.floor(moment / TURNS));
  const playTurn = remembered(
    (use, moment: number): number => {
      const [turn, standings] = [moment % TURNS, positionAt(moment) as Exclude<Position, Ending>];
      const now = runners.map((runner, place) => restore(runner, at(standings, place)));
      const [track, runner] = [{ ...plan.track }, at(now, turn % size)];
      spend(RUNNER_WORK * size);
      if (!runner.out) {
        plan.playTurn(use, track, now, runner, turn);
        if (runner.out) use.story?.tell(runner.name, verdict(EXIT_WORDS[runner.out]));
        else if (runner.side === "pursuer") catchQuarry(now, runner);
      }
      return numberOf(endingOf(track, now) ?? standingsOf(now));
    },
    // Once the round that is under way is over, every round is played alike.
    (moment) => {
      const turn = moment % TURNS;
      return turn < (plan.dealt ? size : 0) || turn === plan.taken ? -1 - moment : moment - turn + (turn % size);
    },
  );
  // A pursuer who has just drawn level, in the turn that is being finished, has caught its quarry.
  const opening = (): Position => {
    const now = runners.map((runner) => ({ ...runner }));
    const last = now[plan.taken - 1];
    if (last?.side === "pursuer" && !last.out) catchQuarry(now, last);
    return endingOf(plan.track, now) ?? standingsOf(now);
  };
  const follow = (use: Use): ChaseEnd => {
    const last = takeSteps(use, {
      start: numberOf(opening()) * TURNS + plan.taken,
      done: (moment) => typeof positionAt(moment) === "string",
      step(use, moment) {
        const [turn, after] = [moment % TURNS, playTurn(use, moment)];
        if (typeof positions[after] === "string") return after * TURNS + turn;
        return turn + 1 >= plan.rounds * size ? numberOf("time") * TURNS + turn : after * TURNS + turn + 1;
      },
    });
    return endOf(use, runners, positionAt(last) as Ending, last % TURNS);
  };
  // The numbers mean nothing outside this call, so the whole chase is one question.
  return remembered(follow, () => 0)(use, undefined);
}
