import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { runClocks } from "../clock.ts";
import { lead } from "../features/leadership.ts";
import { startsOnHold } from "../features/words.ts";
import { renewResources } from "../resources.ts";
import { ROUND } from "../spans.ts";
import { noticesAmbush } from "../surprise.ts";
import { clearTurn, leaveFight } from "../turn.ts";
import { dealRound, takesTurns } from "./dealing.ts";
import { fightEnds, fightStarts, roundStarts, runHooks } from "./hooks.ts";
import { actingOn, cardGroup, command, currentTurn, figureOf, figuresOf, pieceOf } from "./pieces.ts";
import { type Fight, idSchema, nameSchema, type SwadeState } from "./state.ts";
import { finishTurn, settle, startIfDue } from "./turns.ts";

export const fightOf = (state: SwadeState): Fight => state.fight ?? refuse("There is no fight now. Start one first.");

/** The groups that fail to notice an ambush by this side. */
function surprisedBy(table: Sitting, state: SwadeState, side: string, modifier: number): string[] {
  const victims = state.figures.filter((piece) => piece.side !== side && takesTurns(state, piece));
  return [...new Set(victims.map((piece) => cardGroup(state, piece)))].filter((group) => {
    const [leader, ...rest] = actingOn(state, group).filter((piece) => takesTurns(state, piece));
    if (!leader) return false;
    return !noticesAmbush(
      table,
      figureOf(state, table.rules, leader),
      rest.some((piece) => piece.group === group),
      modifier,
    );
  });
}

function beginRound(table: Sitting, state: SwadeState): void {
  const present = state.figures.filter(({ benched }) => !benched);
  for (const side of new Set(present.map((piece) => piece.side)))
    lead(
      table,
      figuresOf(
        state,
        table.rules,
        present.filter((piece) => piece.side === side),
      ),
    );
  runHooks(roundStarts, table, state);
  settle(table, state);
}

function nextRound(table: Sitting, state: SwadeState, fight: Fight): void {
  fight.round += 1;
  state.clock += ROUND;
  for (const self of figuresOf(state, table.rules)) runClocks(table, self, ROUND);
  table.story.tell(verdict(`Round ${fight.round}`));
  dealRound(table, state, fight);
  beginRound(table, state);
}

export const startFight = command({
  input: z.strictObject({
    ambush: nameSchema.optional().describe("The side that has surprise"),
    notice: z.int().min(-20).max(20).default(0).describe("Added to the victims' Notice rolls"),
  }),
  run(table, state, { ambush, notice }) {
    if (state.fight) refuse("A fight is already going on. End it first.");
    const present = state.figures.filter((piece) => takesTurns(state, piece));
    if (present.length === 0) refuse("There is no one to fight. Add a figure first.");
    const ambushers = present.filter(({ side }) => side === ambush).map((piece) => cardGroup(state, piece));
    if (ambush && ambushers.length === 0) refuse(`No one is on the side "${ambush}", so it cannot spring an ambush.`);
    state.fight = { round: 1, order: [], paid: [] };
    const { fight } = state;
    table.story.tell(verdict("Round 1"), ambush ? ": an ambush" : ": the fight begins");
    for (const self of figuresOf(state, table.rules)) {
      clearTurn(self);
      renewResources(self, "fight");
    }
    runHooks(fightStarts, table, state);
    dealRound(table, state, fight, ambush ? surprisedBy(table, state, ambush, notice) : []);
    const forewarned = (group: string): boolean =>
      figuresOf(state, table.rules, actingOn(state, group)).some((self) => self.setting(startsOnHold));
    for (const turn of fight.order)
      if (ambushers.includes(turn.group) || (ambush && forewarned(turn.group))) turn.stage = "hold";
    beginRound(table, state);
  },
});

export const endFight = command({
  input: z.strictObject({}),
  run(table, state) {
    table.story.tell(`The fight ends in round ${fightOf(state).round}`);
    runHooks(fightEnds, table, state);
    delete state.fight;
    state.clock += ROUND;
    for (const piece of state.figures) {
      delete piece.target;
      delete piece.engaged;
      delete piece.due;
      leaveFight(table, figureOf(state, table.rules, piece));
    }
    settle(table, state);
  },
});

/** Starts the next round now, whoever has yet to act. */
export const deal = command({
  input: z.strictObject({}),
  run(table, state) {
    const fight = fightOf(state);
    for (const turn of fight.order) if (turn.stage === "acting") finishTurn(table, state, turn);
    nextRound(table, state, fight);
  },
});

/** Ends the current turn, and deals again after the last. */
export const next = command({
  input: z.strictObject({
    figure: idSchema.optional().describe("Whose turn is meant, so that a second tap ends no other"),
  }),
  by: ({ figure }) => figure,
  run(table, state, { figure }) {
    const fight = fightOf(state);
    const turn = currentTurn(state);
    if (figure && turn?.group !== cardGroup(state, pieceOf(state, figure))) refuse("That turn is not the current one.");
    if (turn) finishTurn(table, state, turn);
    settle(table, state);
    if (!currentTurn(state)) nextRound(table, state, fight);
  },
});

/** Makes the rolls that start a turn, for a figure that is `due`. */
export const recover = command({
  input: z.strictObject({ figure: idSchema }),
  by: ({ figure }) => figure,
  run(table, state, { figure }) {
    startIfDue(table, state, pieceOf(state, figure));
    settle(table, state);
  },
});
