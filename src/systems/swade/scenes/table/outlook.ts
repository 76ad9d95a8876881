import { at, times } from "../../../../chance/lists.ts";
import type { Rules } from "../../../../rulebook/rules.ts";
import type { ChaseEnd } from "../../../../scenes/chase-run.ts";
import { helmOf } from "../../../../scenes/chase-table.ts";
import { type Forecast, forecast } from "../../../../scenes/forecast.ts";
import { goalOf } from "../../../../scenes/task-table.ts";
import { turnOrder } from "../../../../scenes/turns.ts";
import { Figure } from "../../figure.ts";
import type { SwadeView } from "../../table/view.ts";
import { given, rankIn } from "../cast.ts";
import { USUAL_ROUNDS } from "../chase/procedure.ts";
import { runChase, USUAL_FLEE_GAP } from "../chase/run.ts";
import { omenFor } from "../omens.ts";
import type { PlannedTurn, Seat, TaskSetup } from "../task.ts";
import { knownIn, supportFor } from "./readings.ts";
import type { Chase, Task } from "./state.ts";
import type { ScenesView } from "./view.ts";

/** A figure, if the viewer may know its numbers. */
export type Known = (id: string | undefined) => Figure | undefined;

/** Which of these a figure is best at. With none listed, the best on its sheet. */
export function bestSkill(self: Figure, skills: readonly string[]): string {
  const open = skills.length > 0 ? skills : [...Object.keys(self.sheet.skills), "Athletics"];
  return open.reduce((best, skill) => (rankIn(self, skill) > rankIn(self, best) ? skill : best));
}

type TaskSoFar = Pick<
  Task,
  "stages" | "rounds" | "scored" | "solo" | "order" | "turns" | "progress" | "worked" | "hand" | "support"
>;

/**
 * The rest of a task, if each character rolls their best skill, passes on a Club when that is the better bet, and spends
 * no Benny. Where only one may work, the best does and the others Support first. Undefined if the view lacks a sheet.
 */
export function taskSetup(task: TaskSoFar, known: Known): TaskSetup | undefined {
  const { stages, turns, progress, solo } = task;
  const party = new Map(task.order.flatMap((id) => (known(id) ? [[id, known(id) as Figure] as const] : [])));
  if (party.size === 0 || party.size < task.order.length) return undefined;
  const round = (ids: readonly string[], current: boolean): PlannedTurn[] => {
    const able = ids.flatMap((id) => party.get(id) ?? []).filter(({ state }) => !state.incapacitated);
    const seat = (self: Figure, supporting: boolean): Seat => ({
      parts: stages.map(({ skills, modifier }) => ({
        self,
        check: { trait: bestSkill(self, skills), modifiers: given(supporting ? 0 : modifier) },
      })),
      omen: current && task.hand.length > 0 ? omenFor(task, self.id) : undefined,
    });
    const turn = (self: Figure, supporters: readonly Figure[]): PlannedTurn => ({
      ...seat(self, false),
      supporters: supporters.map((each) => seat(each, true)),
      support: current ? supportFor(task, self.id) : 0,
    });
    if (!solo) return able.map((self) => turn(self, []));
    const talent = (self: Figure): number => rankIn(self, bestSkill(self, at(stages, progress.stage).skills));
    const [lead, ...others] = able.toSorted((one, other) => talent(other) - talent(one));
    return lead && !(current && task.worked) ? [turn(lead, others)] : [];
  };
  const later = times(task.rounds - turns.round, () => round(task.order, false)).flat();
  return {
    goal: goalOf(task),
    turns: [...round(turns.waiting, true), ...later],
    scored: task.scored,
    passing: "best",
    progress,
    countsCards: false,
  };
}

/** How a chase is likely to end, if every driver is known. A turn in which the runner has moved counts as over. */
export function chaseForecast(
  chase: Pick<Chase, "track" | "runners" | "crews" | "turns" | "hand" | "used" | "rounds">,
  known: Known,
): Forecast<ChaseEnd> | undefined {
  const { track, turns, used, hand } = chase;
  const order = turnOrder(turns);
  const drivers = new Map(order.map((id) => [id, known(helmOf(chase, id))]));
  if ([...drivers.values()].includes(undefined)) return undefined;
  const faced = used.faced ? turns.waiting[0] : undefined;
  const plan = {
    track,
    runners: order.flatMap((id) => chase.runners.filter((runner) => runner.id === id)),
    driver: ({ id }: { id: string }) => drivers.get(id) as Figure,
    omens: Object.fromEntries(hand.map(({ holder }) => [holder, holder === faced ? "plain" : omenFor(chase, holder)])),
    taken: turns.done.length + Number(used.moved && turns.waiting.length > 0),
    rounds: Math.min(USUAL_ROUNDS, (chase.rounds ?? Number.POSITIVE_INFINITY) - turns.round + 1),
    fleeAt: USUAL_FLEE_GAP,
  };
  return forecast((use) => runChase(use, plan), order.length / 2);
}

/** Doubles of the figures whose numbers these views hold, to try rolls on. */
export const doublesIn =
  (view: ScenesView, table: SwadeView, rules: Rules): Known =>
  (id) => {
    const found = knownIn(view, table, id);
    return found && new Figure(found, found.sheet, { ...found.state }, rules);
  };
