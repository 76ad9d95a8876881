import type { Use } from "../../../chance/chance.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { chooseStride, shift } from "../../../scenes/chase-moves.ts";
import { foesOf, gapToFoe, speedEdge } from "../../../scenes/chase-track.ts";
import { adjusted, type Checked, type Roller, rollWithCost } from "../check.ts";
import { rollContest } from "../contest.ts";
import { bonusDashTires, fleeDc } from "../settings.ts";
import { areJoined } from "./standing.ts";
import type { Runner, Running } from "./state.ts";

/** What Change Position is paid for with. */
export const EXERTIONS = ["free", "action", "bonus", "both"] as const;
export type Exertion = (typeof EXERTIONS)[number];

const SPEED_BONUS = 5;
export const FLEE_GAP = 2;
const COST = "a complication for the next runner";

export const speedOf = ({ speed, exhaustion, vehicle }: Runner): number =>
  exhaustion >= 2 && !vehicle ? speed / 2 : speed;

/** A driver's check, with the exhaustion that the chase keeps count of. */
export function driverOf({ roller }: Pick<Running, "roller">, runner: Runner, skill = runner.skill): Roller {
  return runner.exhaustion > 0
    ? adjusted(roller(runner, skill), { disadvantage: ["exhaustion"] })
    : roller(runner, skill);
}

export function positionRoller(
  running: Pick<Running, "roller" | "course">,
  runner: Runner,
  exertion: Exertion,
): Roller {
  const { runners, feet } = running.course;
  const speed = speedOf(runner);
  const edge = speedEdge(speed, foesOf(runners, runner).map(speedOf));
  const actions = { free: 0, action: 1, bonus: 1, both: 2 }[exertion];
  const modifiers: Modifier[] = [
    { label: runner.vehicle ? "full speed" : "Dash", value: actions * SPEED_BONUS * Math.floor(speed / feet) },
    { label: "twice as fast", value: edge === "twice" ? SPEED_BONUS : 0 },
  ];
  return adjusted(driverOf(running, runner), {
    modifiers,
    advantage: edge === "none" ? [] : ["faster"],
    disadvantage: runner.held?.lines ? ["grappling lines"] : [],
  });
}

export function letGo({ use, course }: Running, runner: Runner): void {
  for (const other of course.runners) {
    if (other.held?.by !== runner.id && !(other === runner && runner.held)) continue;
    delete other.held;
    use.story?.tell(other.name, "is no longer grappled");
  }
}

/** Moving parts a runner from whatever it holds, or is held by. */
export function move(running: Running, runner: Runner, by: number): void {
  if (by === 0) return;
  letGo(running, runner);
  shift(running.use, running.course.track, runner, by, "interval");
}

/** A runner who is grappled spends its success on breaking free, and needs a raise to move as well. */
export function changePosition(running: Running, runner: Runner, exertion: Exertion, direction: number): Checked {
  const { use, rules, course } = running;
  const [action, bonus] = [exertion === "action" || exertion === "both", exertion === "bonus" || exertion === "both"];
  if (bonus && !runner.bonusDash)
    refuse(`${runner.name} cannot Dash as a bonus action. Use an action, or move for free.`);
  const roller = positionRoller(running, runner, exertion);
  const result = rollWithCost(use, rules, roller, { value: course.dc, upTo: 2 }, COST);
  if (course.tiring && !runner.vehicle) runner.dashes -= Number(action) + Number(bonus && rules.get(bonusDashTires));
  if (!runner.held)
    move(running, runner, chooseStride(use, course.runners, runner, roller.who ?? runner, direction, result.successes));
  else if (result.successes > 0) {
    letGo(running, runner);
    move(running, runner, direction * (result.successes - 1));
  }
  return result;
}

export function dcToFlee(gap: number, rules: Rules): number {
  if (gap < FLEE_GAP)
    refuse(`To Flee takes a gap of at least ${FLEE_GAP} intervals to the closest foe, and this one is ${gap}.`);
  return Math.max(5, rules.get(fleeDc) - 5 * (gap - FLEE_GAP));
}

export const rollToFlee = (use: Use, rules: Rules, roller: Roller, gap: number): Checked =>
  rollWithCost(use, rules, roller, { value: dcToFlee(gap, rules), upTo: 1 }, COST);

export function flee(running: Running, runner: Runner): Checked {
  const { use, rules, course } = running;
  const result = rollToFlee(use, rules, driverOf(running, runner), gapToFoe(course.runners, runner));
  if (result.successes > 0) runner.out = "escaped";
  return result;
}

const oppose = (running: Running, runner: Runner, rival: Runner): number =>
  rollContest(running.use, running.rules, driverOf(running, runner), driverOf(running, rival));

/** Says whether there was a raise, which leaves the rival a complication. */
export function shove(running: Running, runner: Runner, rival: Runner, direction: number): boolean {
  const successes = oppose(running, runner, rival);
  if (successes > 0) move(running, rival, direction);
  return successes > 1;
}

export function grapple(running: Running, runner: Runner, rival: Runner, lines: boolean): void {
  if (areJoined(runner, rival)) refuse(`${runner.name} and ${rival.name} are already joined. Send boarders across.`);
  if (rival.held) refuse(`${rival.name} is already grappled by another runner.`);
  const successes = oppose(running, runner, rival);
  if (successes === 0) return;
  rival.held = { by: runner.id, lines };
  running.use.story?.tell(
    runner.name,
    verdict(`grapples ${rival.name}`, "good"),
    ", and may board",
    rival.defenders && (successes > 1 ? ". The defenders are caught unready" : ". The defenders have Readied Actions"),
  );
}
