import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { findRival, findRunner } from "../../../scenes/chase-moves.ts";
import { EXITS } from "../../../scenes/chase-track.ts";
import { directionSchema } from "../../../scenes/schemas.ts";
import { waitFor, whoseTurn } from "../../../scenes/turns.ts";
import * as manoeuvre from "../chase/manoeuvres.ts";
import { areJoined } from "../chase/standing.ts";
import type { Runner } from "../chase/state.ts";
import { meetObstacles } from "../chase/strain.ts";
import type { Ruling } from "./characters.ts";
import { command, findCharacter, idSchema, named, rulingFields } from "./characters.ts";
import type { ChaseTable } from "./chase-turn.ts";
import {
  addComplication,
  byHelm,
  chaseTable,
  currentRunner,
  dropOut,
  endChaseTurn,
  faceComplications,
  goesOn,
  passTurn,
  refuseHeld,
  spendAction,
  spendMove,
  steering,
} from "./chase-turn.ts";
import { aboard } from "./readings.ts";
import type { FifthState } from "./state.ts";

/** Spends the action of the runner whose turn it is, on a manoeuvre that a grapple would forbid. */
function takeAction(
  table: Sitting,
  state: FifthState,
  input: Ruling & { runner: string },
): { at: ChaseTable; runner: Runner } {
  const at = chaseTable(table, state, input);
  const runner = steering(at, input.runner);
  refuseHeld(runner);
  spendAction(at, runner);
  return { at, runner };
}

const changePosition = command({
  input: z.strictObject({
    runner: idSchema,
    exertion: z.enum(manoeuvre.EXERTIONS).default("free"),
    direction: directionSchema.default(1),
    ...rulingFields,
  }),
  by: byHelm,
  run(table, state, input) {
    const at = chaseTable(table, state, input);
    const runner = steering(at, input.runner);
    const from = runner.at;
    spendMove(at, runner);
    if (input.exertion === "action" || input.exertion === "both") spendAction(at, runner);
    if (manoeuvre.changePosition(at, runner, input.exertion, input.direction).atCost) at.chase.owed = true;
    meetObstacles(at, runner, from);
    goesOn(at);
  },
});

const dropBack = command({
  input: z.strictObject({ runner: idSchema, intervals: z.int().min(1).max(2) }),
  by: byHelm,
  run(table, state, input) {
    const at = chaseTable(table, state);
    const runner = steering(at, input.runner);
    refuseHeld(runner);
    spendMove(at, runner);
    manoeuvre.move(at, runner, -input.intervals);
  },
});

const flee = command({
  input: z.strictObject({ runner: idSchema, ...rulingFields }),
  by: byHelm,
  run(table, state, input) {
    const { at, runner } = takeAction(table, state, input);
    if (manoeuvre.flee(at, runner).atCost) at.chase.owed = true;
    if (runner.out) endChaseTurn(at, runner);
  },
});

const shove = command({
  input: z.strictObject({ runner: idSchema, rival: idSchema, direction: directionSchema.default(-1), ...rulingFields }),
  by: byHelm,
  run(table, state, input) {
    const { at, runner } = takeAction(table, state, input);
    const rival = findRival(at.course.runners, runner, input.rival, 0);
    if (manoeuvre.shove(at, runner, rival, input.direction)) addComplication(at, rival);
    goesOn(at);
  },
});

const grapple = command({
  input: z.strictObject({ runner: idSchema, rival: idSchema, lines: z.boolean().default(true), ...rulingFields }),
  by: byHelm,
  run(table, state, input) {
    const { at, runner } = takeAction(table, state, input);
    manoeuvre.grapple(at, runner, findRival(at.course.runners, runner, input.rival, 0), input.lines);
  },
});

/** Crosses between two joined runners, to board or to come back. */
const board = command({
  input: z.strictObject({ who: idSchema, to: idSchema }),
  by: ({ who }) => who,
  run(table, state, { who, to }) {
    const { chase, course } = chaseTable(table, state);
    const [character, target] = [findCharacter(state, who), findRunner(course.runners, to)];
    const from = findRunner(course.runners, course.runners.find(({ id }) => aboard(chase, id).includes(who))?.id);
    if (!areJoined(from, target)) refuse(`${from.name} and ${target.name} are not joined. Grapple first.`);
    const home = chase.crews.some(({ runner, members }) => runner === to && members.includes(who));
    chase.boarders = chase.boarders.filter((boarder) => boarder.character !== who);
    if (!home) chase.boarders.push({ character: who, on: to });
    table.story.tell(named(character), home ? `returns to ${target.name}` : verdict(`boards ${target.name}`, "good"));
  },
});

const takeHelm = command({
  input: z.strictObject({ who: idSchema }),
  by: ({ who }) => who,
  run(table, state, { who }) {
    const { chase, course } = chaseTable(table, state);
    const crew =
      chase.crews.find(({ runner, members }) => members.includes(who) && aboard(chase, runner).includes(who)) ??
      refuse("Only someone who is with their own group can lead it.");
    crew.members = [who, ...crew.members.filter((id) => id !== who)];
    table.story.tell(
      named(findCharacter(state, who)),
      `takes the helm of ${findRunner(course.runners, crew.runner).name}`,
    );
  },
});

const face = command({
  input: z.strictObject({ runner: idSchema, ...rulingFields }),
  by: byHelm,
  run(table, state, input) {
    const at = chaseTable(table, state, input);
    if (!at.chase.complications.some(({ runner }) => runner === input.runner))
      refuse("There is no complication to face.");
    faceComplications(at, currentRunner(at, input.runner));
  },
});

const readyRunner = command({
  input: z.strictObject({ runner: idSchema, after: idSchema }),
  by: byHelm,
  run(table, state, input) {
    const at = chaseTable(table, state);
    const runner = currentRunner(at, input.runner);
    if (at.chase.used.action || at.chase.used.moved)
      refuse(`${runner.name} has begun its turn, so it is too late to wait.`);
    waitFor(at.chase.turns, input.after);
    table.story.tell(`${runner.name} Readies, to follow ${findRunner(at.course.runners, input.after).name}`);
  },
});

const endTurn = command({
  input: z.strictObject({ runner: idSchema }),
  by: byHelm,
  run(table, state, input) {
    const at = chaseTable(table, state);
    const runner = currentRunner(at, input.runner);
    table.story.tell(runner.name, "ends the turn");
    endChaseTurn(at, runner);
  },
});

/** Anyone may choose to stop. The other ways out are the DM's to rule. */
const leaveChase = command({
  input: z.strictObject({ runner: idSchema, why: z.enum(EXITS).default("stopped") }),
  by: (input, state) => (input.why === "stopped" ? byHelm(input, state) : undefined),
  run(table, state, input) {
    const at = chaseTable(table, state);
    const runner = findRunner(at.course.runners, input.runner);
    if (runner.out) refuse(`${runner.name} is already out of the chase.`);
    const acting = whoseTurn(at.chase.turns) === runner.id;
    runner.out = input.why;
    dropOut(at, runner);
    if (acting) passTurn(at, runner);
    else goesOn(at);
  },
});

export const chaseCommands = {
  changePosition,
  dropBack,
  flee,
  shove,
  grapple,
  board,
  takeHelm,
  face,
  readyRunner,
  endTurn,
  leaveChase,
};
