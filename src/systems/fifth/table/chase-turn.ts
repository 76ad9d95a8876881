import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { findRunner } from "../../../scenes/chase-moves.ts";
import { actingRunner, chaseResult, helmOf, resultOf } from "../../../scenes/chase-table.ts";
import { type Ending, EXIT_WORDS, endingOf, stillIn } from "../../../scenes/chase-track.ts";
import { finishTurn, leaveTurns, openRound, whoseTurn } from "../../../scenes/turns.ts";
import { letGo } from "../chase/manoeuvres.ts";
import type { Runner, Running } from "../chase/state.ts";
import { closeTurn, drawComplication, faceComplication } from "../chase/strain.ts";
import { penaltyFor } from "../contest.ts";
import { rollHazard, rollHazardDamage } from "../hazard.ts";
import { multiAction } from "../settings.ts";
import { partyTier } from "../sheet.ts";
import { afflict, expireConditions, findCharacter, named, type Ruling, rollerOf, ruled, seated } from "./characters.ts";
import { aboard } from "./readings.ts";
import { running } from "./scenes.ts";
import type { Character, Chase, FifthState } from "./state.ts";

/** The figure whose player may act for a runner. */
export const byHelm = ({ runner }: { runner: string }, { scene }: FifthState): string | undefined =>
  scene?.kind === "chase" ? helmOf(scene, runner) : undefined;

export interface ChaseTable extends Running {
  readonly table: Sitting;
  readonly state: FifthState;
  readonly chase: Chase;
}

export const crewOf = ({ state, chase }: ChaseTable, runner: Runner): Character[] =>
  aboard(chase, runner.id).map((id) => findCharacter(state, id));

/** The running chase. A `ruling` bears on the first roll that is made. */
export function chaseTable(table: Sitting, state: FifthState, ruling?: Ruling): ChaseTable {
  const { rules } = table;
  const chase = running(state, "chase");
  const rulings = [ruling];
  const helm = (runner: Runner): Character => findCharacter(state, helmOf(chase, runner.id));
  const at: ChaseTable = {
    table,
    state,
    chase,
    use: table,
    rules,
    course: chase.course,
    roller: (runner, skill) =>
      seated(helm(runner), ruled(rollerOf(helm(runner), { skill }, rules), rulings.pop() ?? {})),
    suffer(runner, setback) {
      const tier = partyTier(state.characters.map(({ sheet }) => sheet).filter(({ npc }) => !npc));
      if (setback === "damage") rollHazardDamage(table, rules, named(helm(runner)), tier, "mild");
      else afflict(helm(runner), "distracted", penaltyFor(1), false);
    },
  };
  return at;
}

export const currentRunner = ({ chase }: ChaseTable, id: string): Runner =>
  actingRunner(chase.course.runners, chase.turns, id);

/** The runner whose turn it is, if it can manoeuvre. */
export function steering(at: ChaseTable, id: string): Runner {
  const { chase } = at;
  const runner = currentRunner(at, id);
  if (chase.complications.some((each) => each.runner === id))
    refuse(`${runner.name} must face the complication first.`);
  // A group that is just a name stands for a whole crew, so it can send boarders and still steer.
  const helm = findCharacter(at.state, helmOf(chase, id));
  if (!helm.passing && !aboard(chase, id).includes(helm.id))
    refuse(`Nobody is steering ${runner.name}. Hand over the helm, or go back aboard.`);
  return runner;
}

export function refuseHeld(runner: Runner): void {
  if (runner.held) refuse(`${runner.name} is grappled, and can only try to Change Position to break free.`);
}

export function spendAction({ chase, rules }: ChaseTable, runner: Runner): void {
  if (chase.used.action && !rules.get(multiAction))
    refuse(`${runner.name} has used its action this turn. End the turn.`);
  chase.used.action = true;
}

export function spendMove({ chase }: ChaseTable, runner: Runner): void {
  if (chase.used.moved) refuse(`${runner.name} cannot Change Position again this turn.`);
  chase.used.moved = true;
}

export function addComplication(at: ChaseTable, runner: Runner): void {
  at.chase.complications.push({ runner: runner.id, complication: drawComplication(at) });
}

export function faceComplications(at: ChaseTable, runner: Runner): void {
  const { chase } = at;
  const due = chase.complications.filter((each) => each.runner === runner.id);
  chase.complications = chase.complications.filter((each) => each.runner !== runner.id);
  for (const { complication } of due) if (faceComplication(at, runner, complication)) chase.used.moved = true;
}

export function endChase({ table, chase }: ChaseTable, ending: Ending): void {
  Object.assign(chase, resultOf(chase.course.track, chase.course.runners, ending, chase.boarders.length > 0));
  table.story.tell(`${chase.name}:`, verdict(chaseResult(chase)));
}

/** Says whether the chase goes on. */
export function goesOn(at: ChaseTable): boolean {
  const ending = endingOf(at.course.track, at.course.runners);
  if (ending) endChase(at, ending);
  return !ending;
}

export function dropOut(at: ChaseTable, runner: Runner): void {
  if (!runner.out) return;
  at.table.story.tell(runner.name, verdict(EXIT_WORDS[runner.out], runner.out === "escaped" ? "great" : "bad"));
  letGo(at, runner);
  at.chase.complications = at.chase.complications.filter((each) => each.runner !== runner.id);
  leaveTurns(at.chase.turns, runner.id);
}

/** Opens the next runner's turn, once the last is over. */
export function passTurn(at: ChaseTable, last: Runner): void {
  const { table, state, chase, course } = at;
  if (!goesOn(at)) return;
  const { round, waiting } = chase.turns;
  if (waiting.length === 0) {
    if (round >= (course.rounds ?? Number.POSITIVE_INFINITY)) {
      endChase(at, "time");
      return;
    }
    chase.turns = openRound(
      round + 1,
      stillIn(course.runners).map(({ id }) => id),
    );
    table.story.tell(`Round ${round + 1}`);
  }
  if (chase.owed || rollHazard(table, course.hazard, named(findCharacter(state, helmOf(chase, last.id)))))
    addComplication(at, findRunner(course.runners, whoseTurn(chase.turns)));
  chase.owed = false;
  chase.used = { action: false, moved: false };
}

export function endChaseTurn(at: ChaseTable, runner: Runner): void {
  const before = runner.exhaustion;
  faceComplications(at, runner);
  closeTurn(at, runner);
  for (const character of crewOf(at, runner)) {
    character.exhaustion += runner.exhaustion - before;
    character.winded += runner.exhaustion - before;
    expireConditions(at.table, character);
  }
  finishTurn(at.chase.turns);
  dropOut(at, runner);
  passTurn(at, runner);
}
