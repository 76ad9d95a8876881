import { drawCard } from "../../../../chance/draw.ts";
import type { Modifier } from "../../../../chance/modifier.ts";
import { refuse } from "../../../../chance/refusal.ts";
import { verdict } from "../../../../chance/story.ts";
import { actingRunner, chaseResult, helmOf, resultOf } from "../../../../scenes/chase-table.ts";
import { type Ending, EXIT_WORDS, endingOf, stillIn } from "../../../../scenes/chase-track.ts";
import { finishTurn, leaveTurns, turnOrder, whoseTurn } from "../../../../scenes/turns.ts";
import { CARDS } from "../../cards.ts";
import { endLasting } from "../../lasting.ts";
import { faceComplication } from "../chase/manoeuvres.ts";
import { groundOf } from "../chase/run.ts";
import type { Pursuit, Runner } from "../chase/state.ts";
import { groundAt, multiAction, mustFace, NOTHING_USED } from "./readings.ts";
import { beginTurns, dealRound, endTurns, type Holder, startIfDue } from "./rounds.ts";
import { able, figure, isPresent, running, type Stage } from "./stage.ts";
import type { Chase, ScenesState } from "./state.ts";

/** The figure whose player may act for a runner. */
export const byHelm = ({ runner }: { runner: string }, { scene }: ScenesState): string | undefined =>
  scene?.kind === "chase" ? helmOf(scene, runner) : undefined;

export const crewOf = (stage: Stage, { crews }: Chase, id: string | undefined): string[] =>
  crews.find(({ runner }) => runner === id)?.members.filter((each) => isPresent(stage, each)) ?? [];

export const holderOf = (stage: Stage, chase: Chase, id: string): Holder => ({ id, figures: crewOf(stage, chase, id) });

export function pursuitOf(stage: Stage, chase: Chase): Pursuit {
  const { track, runners } = chase;
  return { use: stage.table, track, runners, driver: ({ id }) => figure(stage, crewOf(stage, chase, id)[0]) };
}

/** Lays a card from the second deck on each place that has none. */
export function layGround({ table }: Stage, { track, ground }: Chase): void {
  for (let at = track.first; at <= track.last; at++) {
    if (ground.some((each) => each.at === at)) continue;
    const laid = ground.slice(ground.length - (ground.length % CARDS.length)).map(({ card }) => card);
    ground.push({
      at,
      card: drawCard(table, { what: "a Chase Card", from: CARDS.filter((card) => !laid.includes(card)) }),
    });
  }
}

export function dropStances(stage: Stage, chase: Chase, id: string): void {
  for (const { name } of chase.stances.filter(({ runner }) => runner === id))
    for (const member of crewOf(stage, chase, id)) endLasting(stage.table, figure(stage, member), name);
  chase.stances = chase.stances.filter(({ runner }) => runner !== id);
}

export function beginChaseTurn(stage: Stage, chase: Chase): void {
  const id = whoseTurn(chase.turns) ?? "";
  chase.used = { ...NOTHING_USED };
  dropStances(stage, chase, id);
  beginTurns(stage, crewOf(stage, chase, id));
}

export function dealChase(stage: Stage, chase: Chase, round: number): void {
  for (const runner of chase.runners) if (crewOf(stage, chase, runner.id).length === 0) runner.out ??= "stopped";
  if (!goesOn(stage, chase)) return;
  dealRound(
    stage,
    chase,
    round,
    stillIn(chase.runners).map(({ id }) => holderOf(stage, chase, id)),
  );
  beginChaseTurn(stage, chase);
}

export function endChase({ table }: Stage, chase: Chase, ending: Ending): void {
  const boarded = chase.runners.some(({ boardedBy }) => boardedBy);
  Object.assign(chase, resultOf(chase.track, chase.runners, ending, boarded), { over: true });
  table.story.tell(`${chase.name}:`, verdict(chaseResult(chase)));
}

function goesOn(stage: Stage, chase: Chase): boolean {
  const ending = endingOf(chase.track, chase.runners);
  if (ending) endChase(stage, chase, ending);
  return !ending;
}

/** Brings the chase into line with what has just happened, and passes the turn on if it is over. */
export function settleChase(stage: Stage, chase: Chase, turnEnds = false): void {
  const { turns, runners } = chase;
  const acting = runners.find(({ id }) => id === whoseTurn(turns));
  const passes = acting !== undefined && (turnEnds || acting.out !== undefined);
  layGround(stage, chase);
  if (passes) {
    endTurns(stage, crewOf(stage, chase, acting.id));
    acting.stalled = false;
    finishTurn(turns);
  }
  for (const { id, name, out } of runners) {
    if (!out || !turnOrder(turns).includes(id)) continue;
    stage.table.story.tell(name, verdict(EXIT_WORDS[out], out === "escaped" ? "great" : "bad"));
    dropStances(stage, chase, id);
    leaveTurns(turns, id);
  }
  if (!goesOn(stage, chase) || !passes) return;
  if (turns.waiting.length > 0) beginChaseTurn(stage, chase);
  else if (turns.round >= (chase.rounds ?? Number.POSITIVE_INFINITY)) endChase(stage, chase, "time");
  else if (!stage.swade.fight) dealChase(stage, chase, turns.round + 1);
}

export interface ChaseTurn {
  readonly stage: Stage;
  readonly chase: Chase;
  readonly runner: Runner;
  readonly pursuit: Pursuit;
}

export function chaseTurn(stage: Stage, id: string): ChaseTurn {
  const chase = running(stage, "chase");
  const runner = actingRunner(chase.runners, chase.turns, id);
  for (const member of crewOf(stage, chase, id)) startIfDue(stage, member);
  return { stage, chase, runner, pursuit: pursuitOf(stage, chase) };
}

export function face({ chase, runner, pursuit }: ChaseTurn, modifiers?: readonly Modifier[]): void {
  chase.used.faced = true;
  faceComplication(pursuit, runner, groundOf(groundAt(chase, runner.at)), modifiers);
}

/** Refuses a manoeuvre that the runner cannot make now. Gives the penalty of one that takes an action. */
export function pay({ stage, chase, runner, pursuit }: ChaseTurn, action: boolean): Modifier[] {
  const { used } = chase;
  if (mustFace(chase)) refuse(`${runner.name} must face the Complication first.`);
  if (runner.stalled) refuse(`${runner.name} has lost this turn. End it.`);
  able(stage, pursuit.driver(runner).id, !action);
  if (!action) return [];
  if (used.actions++ >= used.declared)
    refuse(`${runner.name} has no action left. Declare a Multi-Action before the first.`);
  return multiAction(chase);
}
