import type { Use } from "../../../chance/chance.ts";
import { takeSteps } from "../../../chance/explore.ts";
import { at } from "../../../chance/lists.ts";
import { verdict } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import {
  ENDING_WORDS,
  type Ending,
  EXIT_WORDS,
  type Exit,
  endingOf,
  gapToFoe,
  nearestFoe,
} from "../../../scenes/chase-track.ts";
import { adjusted, type Roller } from "../check.ts";
import { penaltyFor } from "../contest.ts";
import { rollHazard } from "../hazard.ts";
import { changePosition, flee } from "./manoeuvres.ts";
import type { Course, Runner, Running } from "./state.ts";
import { closeTurn, drawComplication, faceComplication, meetObstacles } from "./strain.ts";

export interface ChasePlan {
  /** With its runners in turn order. */
  readonly course: Course;
  roller(runner: Runner, skill: string): Roller;
  /** The turns of the round that are already over. */
  readonly taken: number;
  /** How many rounds to follow it for, the current one included. */
  readonly rounds: number;
  /** The gap at which a quarry tries to Flee. */
  readonly fleeAt: number;
}

export interface ChaseEnd {
  readonly ending: Ending;
  /** Whose runner reached the finish line. */
  readonly winner?: Runner["side"];
  readonly rounds: number;
}

type Standing = readonly [at: number, dashes: number, exhaustion: number, out: Exit | null];

interface Moment {
  readonly turn: number;
  readonly standings: readonly Standing[];
  readonly end?: ChaseEnd;
}

/** Everyone runs flat out, and a quarry that is far enough ahead spends its action on Flee instead. */
function takeTurn(running: Running, runner: Runner, fleeAt: number, stalled: boolean): void {
  const { runners } = running.course;
  const quarry = runner.side === "quarry";
  const fleeing = quarry && gapToFoe(runners, runner) >= fleeAt;
  const foe = nearestFoe(runners, runner);
  const direction = quarry || !foe ? 1 : Math.sign(foe.at - runner.at);
  const exertion = fleeing ? (runner.bonusDash ? "bonus" : "free") : runner.bonusDash ? "both" : "action";
  const from = runner.at;
  if (!stalled && direction !== 0) changePosition(running, runner, exertion, direction);
  meetObstacles(running, runner, from);
  if (fleeing && gapToFoe(runners, runner) >= fleeAt) flee(running, runner);
}

function playTurn(use: Use, rules: Rules, plan: ChasePlan, course: Course, runner: Runner, first: boolean): void {
  let distracted = false;
  const running: Running = {
    use,
    rules,
    course,
    roller: (who, skill) =>
      distracted
        ? adjusted(plan.roller(who, skill), { modifiers: [{ label: "Distracted", value: -penaltyFor(1) }] })
        : plan.roller(who, skill),
    suffer(_, setback) {
      distracted ||= setback === "distracted";
    },
  };
  const stalled =
    !first && rollHazard(use, course.hazard) && faceComplication(running, runner, drawComplication(running));
  takeTurn(running, runner, plan.fleeAt, stalled);
  if (runner.side === "pursuer" && gapToFoe(course.runners, runner) === 0)
    for (const foe of course.runners) if (foe.side === "quarry" && foe.at === runner.at) foe.out ??= "stopped";
  closeTurn(running, runner);
  if (runner.out) use.story?.tell(runner.name, verdict(EXIT_WORDS[runner.out]));
}

/** Plays a chase out. A quarry is caught when a pursuer ends a turn on its interval. */
export function runChase(use: Use, rules: Rules, plan: ChasePlan): ChaseEnd {
  const { track, runners, obstacles } = plan.course;
  const anchored = track.finish || obstacles.length > 0 || use.story !== undefined;
  const standingsOf = (now: readonly Runner[]): Standing[] => {
    // On an open track only the gaps matter, so chases that differ by a shift merge.
    const origin = anchored ? 0 : (now.find(({ out }) => !out)?.at ?? 0);
    return now.map(({ at, dashes, exhaustion, out }) =>
      out ? [0, 0, 0, out] : [at - origin, dashes, exhaustion, null],
    );
  };
  const { end } = takeSteps<Moment>(use, {
    start: { turn: plan.taken, standings: standingsOf(runners) },
    done: (moment) => moment.end !== undefined,
    step(use, { turn, standings }) {
      const now = runners.map((runner, place): Runner => {
        const [where, dashes, exhaustion, out] = at(standings, place);
        return { ...runner, at: where, dashes, exhaustion, out: out ?? undefined, held: undefined };
      });
      const course = { ...plan.course, track: { ...track }, runners: now };
      const [rounds, runner] = [1 + Math.floor(turn / now.length), at(now, turn % now.length)];
      if (!runner.out) playTurn(use, rules, plan, course, runner, turn === plan.taken);
      const ending = endingOf(course.track, now) ?? (turn + 1 >= plan.rounds * now.length ? "time" : undefined);
      if (!ending) return { turn: turn + 1, standings: standingsOf(now) };
      use.story?.tell(verdict(ENDING_WORDS[ending]), `in round ${rounds}`);
      return { turn: 0, standings: [], end: { ending, rounds, ...(ending === "finish" && { winner: runner.side }) } };
    },
  });
  return end as ChaseEnd;
}
