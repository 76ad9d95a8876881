import type { Use } from "../../../chance/chance.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type ChaseEnd, heading, runTrack } from "../../../scenes/chase-run.ts";
import { gapToFoe } from "../../../scenes/chase-track.ts";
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

/** Everyone runs flat out, and a quarry that is far enough ahead spends its action on Flee instead. */
function takeTurn(running: Running, runner: Runner, fleeAt: number, stalled: boolean): void {
  const { runners } = running.course;
  const fleeing = runner.side === "quarry" && gapToFoe(runners, runner) >= fleeAt;
  const direction = heading(runners, runner);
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
  closeTurn(running, runner);
}

export function runChase(use: Use, rules: Rules, plan: ChasePlan): ChaseEnd {
  const { course, taken, rounds } = plan;
  return runTrack<Runner>(use, {
    track: course.track,
    runners: course.runners.map((runner) => ({ ...runner, held: undefined })),
    changing: ["dashes", "exhaustion"],
    anchored: course.obstacles.length > 0,
    taken,
    rounds,
    playTurn: (use, track, runners, runner, turn) =>
      playTurn(use, rules, plan, { ...course, track, runners }, runner, turn === taken),
  });
}
