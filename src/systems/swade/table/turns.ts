import type { Source, Use } from "../../../chance/chance.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { forgetTreatment } from "../actions/care.ts";
import { clearCondition } from "../conditions.ts";
import { settleFalling } from "../incapacitation.ts";
import { endLasting, isUnder } from "../lasting.ts";
import { settlePowers } from "../powers/active.ts";
import { EXTRA_TURN } from "../setting-rules/creative-combat.ts";
import { endTurn, resumeTurn, rollsAtTurnStart, startTurn } from "../turn.ts";
import { dealLatecomers, groupName, takesTurns } from "./dealing.ts";
import { runHooks, settles } from "./hooks.ts";
import { settleMounts } from "./mounts.ts";
import { actingOn, currentTurn, figureOf, figuresOf, findPiece, sheetOf } from "./pieces.ts";
import type { Fight, Piece, SwadeState, Turn } from "./state.ts";
import { settleSummons } from "./summons.ts";

/** The same table, with the app rolling even for someone who uses real dice. */
export function unasked({ chance, choices, story }: Use): Use {
  const automatic = (source: Source): Source => ({
    roll: (request) => source.roll({ ...request, automatic: true }),
    draw: (request) => source.draw(request),
  });
  return {
    choices,
    story,
    chance: {
      use: chance.use,
      ask: (question) => chance.ask({ odds: question.odds, play: (source) => question.play(automatic(source)) }),
    },
  };
}

/** The GM's Extras recover without a question, if the GM prefers. */
export const rollsUnasked = (state: SwadeState, piece: Piece): boolean =>
  state.extrasRecoverUnasked && !sheetOf(state, piece).wildCard && !piece.hero && !findPiece(state, piece.runBy)?.hero;

/** Makes the rolls that start a figure's turn, if they are still to be made. */
export function startIfDue(table: Sitting, state: SwadeState, piece: Piece): void {
  if (!piece.due) return;
  delete piece.due;
  startTurn(table, figureOf(state, table.rules, piece));
}

function beginTurn(table: Sitting, state: SwadeState, turn: Turn): void {
  const resumed = turn.stage === "held";
  turn.stage = "acting";
  table.story.tell("Now acting:", groupName(state, turn.group));
  for (const piece of actingOn(state, turn.group).filter((each) => takesTurns(state, each))) {
    const self = figureOf(state, table.rules, piece);
    if (!resumed) piece.state.actionsTaken = 0;
    if (resumed) resumeTurn(self);
    else if (!rollsAtTurnStart(self)) startTurn(table, self);
    else if (rollsUnasked(state, piece)) startTurn(unasked(table), self);
    else {
      // A command of its own, so that the turn passes at once while its player finds their dice.
      piece.due = true;
      table.start("swade/recover", { figure: piece.id });
    }
  }
}

export function finishTurn(table: Sitting, state: SwadeState, turn: Turn): void {
  turn.stage = "done";
  for (const piece of actingOn(state, turn.group)) {
    startIfDue(table, state, piece);
    const self = figureOf(state, table.rules, piece);
    if (!piece.state.dead) endTurn(table, self);
    if (!isUnder(self, EXTRA_TURN)) continue;
    endLasting(table, self, EXTRA_TURN);
    turn.stage = "waiting";
  }
}

function tidyOrder(table: Sitting, state: SwadeState, fight: Fight): void {
  if (fight.order.some(({ group }) => actingOn(state, group).length === 0))
    fight.order = fight.order.filter(({ group }) => actingOn(state, group).length > 0);
  for (const turn of fight.order) {
    if (turn.stage === "done" || turn.stage === "acting") continue;
    const able = actingOn(state, turn.group).filter((piece) => takesTurns(state, piece));
    if (able.length === 0) turn.stage = "done";
    else if (turn.stage === "hold" && able.every(({ state: own }) => own.shaken || own.stunned || own.incapacitated)) {
      table.story.tell(groupName(state, turn.group), "loses the Hold, and this round's turn");
      finishTurn(table, state, turn);
    }
  }
}

/** A grappler who is Stunned, down or gone lets go, and one who holds a Bound foe is Vulnerable. */
function settleGrapples(table: Sitting, state: SwadeState): void {
  for (const piece of state.figures.filter((each) => each.state.heldBy)) {
    const holder = findPiece(state, piece.state.heldBy)?.state;
    if (!holder || holder.stunned || holder.incapacitated)
      clearCondition(table, figureOf(state, table.rules, piece), "entangled", "let go");
  }
  const holders = new Set(state.figures.map(({ state: own }) => own.grip === "bound" && own.heldBy));
  for (const { id, state: own } of state.figures)
    if (own.grip === "free" || own.grip === "holding") own.grip = holders.has(id) ? "holding" : "free";
}

/** Brings the table into line with whatever has just happened. Call it after changing any figure. */
export function settle(table: Sitting, state: SwadeState): void {
  runHooks(settles, table, state);
  settleMounts(table, state);
  const falling = state.figures.filter((piece) => piece.state.falling);
  for (const self of figuresOf(state, table.rules, falling)) settleFalling(table, self);
  settleGrapples(table, state);
  const marked = state.figures.filter((piece) => Object.keys(piece.state.marks).length > 0);
  for (const self of figuresOf(state, table.rules, marked)) forgetTreatment(self);
  const enchanted = state.figures.filter(
    ({ state: own }) => own.powers.length > 0 || own.lasting.some(({ from }) => from),
  );
  settlePowers(table, figuresOf(state, table.rules, enchanted));
  settleSummons(table, state);
  const { fight } = state;
  if (!fight) return;
  tidyOrder(table, state, fight);
  dealLatecomers(table, state, fight);
  const turn = currentTurn(state);
  if (!turn || turn.stage === "acting") return;
  beginTurn(table, state, turn);
  settle(table, state);
}
