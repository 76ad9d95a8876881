import { refuse } from "../../../../chance/refusal.ts";
import { openRound, type Turns } from "../../../../scenes/turns.ts";
import { spendBenny } from "../../bennies.ts";
import { cardTerm, isJoker } from "../../cards.ts";
import { cardHabit, drawActionCard, takeCard } from "../../initiative.ts";
import { deckFor, giveCard, readyDeck } from "../../table/deck.ts";
import { cardGroup, findPiece, turnOf } from "../../table/pieces.ts";
import { endTurn, rollsAtTurnStart, startTurn } from "../../turn.ts";
import { omenOf } from "../omens.ts";
import { figure, isPresent, type Stage } from "./stage.ts";
import type { Hand } from "./state.ts";

/** Those who act on one card. The first of them draws it. */
export interface Holder {
  readonly id: string;
  readonly figures: readonly string[];
}

interface Dealt {
  hand: Hand;
  turns: Turns;
}

/** In a fight, its cards and its turns serve the scene too. */
function fightCard({ swade }: Stage, id: string | undefined): number | undefined {
  const piece = findPiece(swade, id);
  return piece && turnOf(swade, piece)?.card;
}

function hold(stage: Stage, { figures }: Holder, card: number): void {
  const { table, swade } = stage;
  const [leader, piece] = [figure(stage, figures[0]), findPiece(swade, figures[0])];
  table.story.tell(leader, "is dealt", cardTerm(card));
  if (!isJoker(card)) return;
  if (piece) giveCard(table, swade, { group: cardGroup(swade, piece), stage: "waiting" }, card);
  for (const self of figures.map((id) => figure(stage, id))) if (!self.state.joker) takeCard(table, self, true);
}

/** Takes back the last round's Jokers. */
export function gatherCards(stage: Stage): void {
  for (const { id, state } of [...stage.swade.figures, ...stage.state.standIns])
    if (fightCard(stage, id) === undefined) state.joker = false;
}

function arrange(scene: Dealt, round: number): void {
  scene.hand.sort((one, other) => other.card - one.card);
  scene.turns = openRound(
    round,
    scene.hand.map(({ holder }) => holder),
  );
}

export function dealRound(stage: Stage, scene: Dealt, round: number, holders: readonly Holder[]): void {
  const { table, swade } = stage;
  table.story.tell(`Round ${round}`);
  gatherCards(stage);
  if (!swade.fight) readyDeck(table, swade, holders.length);
  scene.hand = holders.map((holder) => {
    const leader = figure(stage, holder.figures[0]);
    const known = fightCard(stage, leader.id);
    const card = known ?? drawActionCard(deckFor(table, swade, leader), cardHabit(leader));
    if (known === undefined) hold(stage, holder, card);
    return { holder: holder.id, card };
  });
  arrange(scene, round);
}

/** A Benny buys another card, before anyone has acted. Its holder may keep either. */
export function drawAgain(stage: Stage, scene: Dealt, holder: Holder, begun: boolean): void {
  const { table, swade } = stage;
  const [self, held] = [figure(stage, holder.figures[0]), scene.hand.find((each) => each.holder === holder.id)];
  if (!held || begun || scene.turns.done.length > 0)
    refuse("A new card can only be bought before anyone has acted in a round.");
  if (fightCard(stage, self.id) !== undefined) refuse("That card belongs to the fight. Buy a new one there.");
  spendBenny(table, self, "for a new card");
  const card = deckFor(table, swade, self).draw();
  const worth = (each: number): number => (omenOf(each) === "club" ? each - 100 : each);
  if (worth(card) > worth(held.card)) {
    held.card = card;
    hold(stage, holder, card);
  } else table.story.tell(self, "draws", cardTerm(card), ", and keeps", cardTerm(held.card));
  arrange(scene, scene.turns.round);
}

const ownTurns = (stage: Stage, ids: readonly string[]): string[] =>
  ids.filter((id) => isPresent(stage, id) && fightCard(stage, id) === undefined);

export function startIfDue(stage: Stage, id: string): void {
  const { state, table } = stage;
  if (!state.due.includes(id)) return;
  state.due = state.due.filter((each) => each !== id);
  if (isPresent(stage, id)) startTurn(table, figure(stage, id));
}

/** Recovery is a command of its own, so that the turn passes at once while a player finds their dice. */
export function beginTurns(stage: Stage, ids: readonly string[]): void {
  const { state, table } = stage;
  for (const id of ownTurns(stage, ids).filter((each) => !state.begun.includes(each))) {
    state.begun.push(id);
    if (!rollsAtTurnStart(figure(stage, id))) startTurn(table, figure(stage, id));
    else {
      state.due.push(id);
      table.start("scenes/recover", { who: id });
    }
  }
}

export function endTurns(stage: Stage, ids: readonly string[]): void {
  stage.state.begun = stage.state.begun.filter((id) => !ids.includes(id));
  for (const id of ownTurns(stage, ids)) {
    startIfDue(stage, id);
    endTurn(stage.table, figure(stage, id));
  }
}
