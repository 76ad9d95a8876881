import type { z } from "zod";
import { chanceOf } from "../../../chance/distribution.ts";
import { solve } from "../../../chance/explore.ts";
import { at, times } from "../../../chance/lists.ts";
import { checked } from "../../../rulebook/input.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { ChaseEnd } from "../../../scenes/chase-run.ts";
import { helmOf } from "../../../scenes/chase-table.ts";
import { stillIn } from "../../../scenes/chase-track.ts";
import { type Forecast, forecast } from "../../../scenes/forecast.ts";
import { goalOf } from "../../../scenes/task-table.ts";
import { NO_PROGRESS } from "../../../scenes/token-task.ts";
import { openRound, turnOrder } from "../../../scenes/turns.ts";
import { ABILITIES } from "../abilities.ts";
import { USUAL_FLEE_GAP, USUAL_ROUNDS } from "../chase/procedure.ts";
import { runChase } from "../chase/run.ts";
import type { Course, Runner } from "../chase/state.ts";
import type { Roller, Trial } from "../check.ts";
import { rollCheck } from "../check.ts";
import { skills } from "../sheet.ts";
import type { PlannedTurn, TaskSetup } from "../task/plan.ts";
import { bestSkill, bonusOf, findCharacter, rollerOf } from "./characters.ts";
import { chaseSetupSchema, courseFor, runnerFor, standInSheet } from "./chase-setup.ts";
import type { Character, Chase, Task } from "./state.ts";
import { helped } from "./task-turn.ts";
import type { FifthView, TaskView } from "./view.ts";

/** A character once the conditions that last a turn have passed. */
const rested = ({ distracted: _distracted, ...character }: Character): Character => character;

export type TaskDraft = Pick<
  TaskView,
  "stages" | "rounds" | "scored" | "solo" | "hazard" | "complicatedRounds" | "order"
>;

/** A task that has yet to start, as if it had. */
export const unstarted = (draft: TaskDraft): Parameters<typeof taskSetup>[0] => ({
  ...draft,
  turns: openRound(1, draft.order),
  progress: NO_PROGRESS,
  complicated: draft.complicatedRounds.includes(1),
  worked: false,
  helps: [],
});

/**
 * The rest of a task, if each character rolls their best skill that a stage allows, passes on a Complication when that
 * is the better bet, and spends nothing. Where only one may work, the best does. Undefined if the view lacks a number.
 */
export function taskSetup(
  task: TaskDraft & Pick<Task, "turns" | "progress" | "complicated" | "worked" | "helps">,
  characters: readonly Character[],
  rules: Rules,
): TaskSetup | undefined {
  const { stages, turns, progress } = task;
  const party = task.order.flatMap((id) => characters.filter((character) => character.id === id));
  const dcs = stages.flatMap(({ dc }) => dc ?? []);
  if (party.length === 0 || party.length < task.order.length || dcs.length < stages.length) return undefined;
  const best = (character: Character, stage: number): string => bestSkill(character, at(stages, stage).skills, rules);
  const talent = (character: Character): number => bonusOf(character, best(character, progress.stage), rules);
  const fresh = new Set(party.map(({ id }) => id));
  const round = (ids: readonly string[], complicated: boolean, worked: boolean): PlannedTurn[] => {
    const acting = ids.map((id) => findCharacter({ characters: party }, id));
    const lead = worked ? undefined : acting.toSorted((one, other) => talent(other) - talent(one))[0];
    return acting.map((character, turn) => {
      const first = fresh.delete(character.id);
      const rollers = stages.map((_, stage) => {
        const roller = rollerOf(first ? character : rested(character), { skill: best(character, stage) }, rules);
        return first ? helped(roller, task.helps) : roller;
      });
      return {
        place: party.indexOf(character),
        rollers: !task.solo || character === lead ? rollers : undefined,
        complicated: complicated && turn === 0,
      };
    });
  };
  return {
    goal: goalOf(task),
    dcs,
    turns: [
      ...round(turns.waiting, task.complicated, task.worked),
      ...times(task.rounds - turns.round, (later) =>
        round(task.order, task.complicatedRounds.includes(turns.round + later + 1), false),
      ).flat(),
    ],
    hazard: task.hazard,
    scored: task.scored,
    passing: "best",
    progress,
  };
}

function courseForecast(
  course: Course,
  helm: (runner: Runner) => Character,
  rules: Rules,
  { round, taken } = { round: 1, taken: 0 },
): Forecast<ChaseEnd> {
  const rounds = Math.min(USUAL_ROUNDS, (course.rounds ?? Number.POSITIVE_INFINITY) - round + 1);
  const rollers = new Map<string, Roller>();
  const roller = (runner: Runner, skill: string): Roller => {
    const key = `${runner.id} ${skill}`;
    if (!rollers.has(key)) rollers.set(key, rollerOf(rested(helm(runner)), { skill }, rules));
    return rollers.get(key) as Roller;
  };
  return forecast(
    (use) => runChase(use, rules, { course, roller, taken, rounds, fleeAt: USUAL_FLEE_GAP }),
    stillIn(course.runners).length / 3,
  );
}

/** How a running chase is likely to end. A turn in which the runner has already moved counts as over. */
export function chaseForecast(view: Pick<FifthView, "characters">, chase: Chase, rules: Rules): Forecast<ChaseEnd> {
  const { course, turns, used } = chase;
  const runners = turnOrder(turns).flatMap((id) => stillIn(course.runners).filter((runner) => runner.id === id));
  const gone = course.runners.filter(({ out }) => out);
  return courseForecast(
    { ...course, runners: [...runners, ...gone] },
    ({ id }) => findCharacter(view, helmOf(chase, id)),
    rules,
    {
      round: turns.round,
      taken: turns.done.length + Number(used.moved),
    },
  );
}

/** How a chase that has yet to start is likely to end, with the groups acting in the order listed. */
export function setupForecast(
  input: z.input<typeof chaseSetupSchema>,
  view: Pick<FifthView, "characters">,
  rules: Rules,
): Forecast<ChaseEnd> {
  const setup = checked(chaseSetupSchema, input);
  const crews = setup.runners.map((entrant): Character[] =>
    entrant.members.length > 0
      ? entrant.members.map((id) => findCharacter(view, id))
      : [{ id: "", sheet: standInSheet(entrant), inspiration: 0, exhaustion: 0, winded: 0 }],
  );
  const runners = setup.runners.map((entrant, place) =>
    runnerFor(String(place), entrant, at(crews, place), setup.kind, rules),
  );
  return courseForecast(courseFor(setup, runners, rules), ({ id }) => at(at(crews, Number(id)), 0), rules);
}

export const skillNames = (rules: Rules): string[] => [
  ...rules
    .entries(skills)
    .map(({ name }) => name)
    .sort(),
  ...ABILITIES,
];

export const chanceAgainst = (roller: Roller, trial: Trial, rules: Rules): number =>
  chanceOf(
    solve((use) => rollCheck(use, rules, roller, { ...trial, upTo: 1 })),
    ({ successes }) => successes > 0,
  );
