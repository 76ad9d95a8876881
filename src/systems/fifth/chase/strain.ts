import { plainDie } from "../../../chance/dice.ts";
import { at } from "../../../chance/lists.ts";
import { verdict } from "../../../chance/story.ts";
import { rollAndRead } from "../../../chance/sum-roll.ts";
import { rollCheck } from "../check.ts";
import { type Complication, chaseComplications, SETBACK_WORDS } from "./complications.ts";
import { driverOf, move } from "./manoeuvres.ts";
import { trailDc } from "./standing.ts";
import type { Runner, Running } from "./state.ts";

const STAMINA_DC = 10;
export const SPENT = 5;

export const freeDashes = (constitution: number): number => Math.max(0, 3 + constitution);

function passes(running: Running, runner: Runner, skill: string, dc: number, purpose: string): boolean {
  const roller = driverOf(running, runner, skill);
  const what = `${roller.what} ${purpose}`;
  return rollCheck(running.use, running.rules, { ...roller, what }, { value: dc, upTo: 1 }).successes > 0;
}

/** The checks that close a runner's turn: one for each Dash past its free ones, then one if it has fallen behind. */
export function closeTurn(running: Running, runner: Runner): void {
  const { use, course } = running;
  for (; runner.dashes < 0; runner.dashes++) {
    if (runner.out || passes(running, runner, "Constitution", STAMINA_DC, "to keep Dashing")) continue;
    use.story?.tell(runner.name, verdict(`reaches exhaustion ${runner.exhaustion + 1}`, "bad"));
    if (++runner.exhaustion >= SPENT) runner.out = "exhausted";
  }
  const dc = runner.out ? undefined : trailDc(course, runner);
  if (dc && !passes(running, runner, course.tracking ?? runner.skill, dc, "to keep the trail")) runner.out = "lost";
}

export function drawComplication({ use, rules, course }: Running): Complication {
  const table = rules.get(chaseComplications)[course.kind];
  const row = rollAndRead(
    use,
    { what: "Complication table", dice: [plainDie(table.length)], automatic: true },
    { key: "total", read: (total) => total, explain: (row) => [":", verdict(at(table, row - 1).name, "bad")] },
  );
  return at(table, row - 1);
}

/** Says whether the runner is stalled for this turn. */
export function faceComplication(
  running: Running,
  runner: Runner,
  { name, dc, skill, setback }: Complication,
): boolean {
  if (passes(running, runner, skill ?? runner.skill, dc, `(${name})`)) return false;
  if (setback === "back") move(running, runner, -1);
  else {
    running.use.story?.tell(runner.name, verdict(SETBACK_WORDS[setback], "bad"));
    if (setback !== "stalled") running.suffer(runner, setback);
  }
  return setback === "stalled";
}

/** Faces each prepared complication that a runner has reached since it stood at `from`. One that stalls stops it there. */
export function meetObstacles(running: Running, runner: Runner, from: number): void {
  for (const { at, complication } of running.course.obstacles.toSorted((one, other) => one.at - other.at)) {
    if (at > from && at <= runner.at && faceComplication(running, runner, complication))
      move(running, runner, at - runner.at);
  }
}
