import { at } from "../../../chance/lists.ts";
import type { Part } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { cardTerm } from "../cards.ts";
import { cardHabit, drawActionCard } from "../initiative.ts";
import { deckFor, giveCard, readyDeck, showsJoker } from "./deck.ts";
import { actingOn, cardGroup, currentTurn, figureOf, sheetOf } from "./pieces.ts";
import type { Fight, Piece, SwadeState, Turn } from "./state.ts";

/** A fallen Wild Card is still dealt in, as it may be Bleeding Out or get up again. */
export const takesTurns = (state: SwadeState, piece: Piece): boolean =>
  !piece.benched && !piece.state.dead && (!piece.state.incapacitated || sheetOf(state, piece).wildCard);

export const byCard = (one: Turn, other: Turn): number => (other.card ?? -1) - (one.card ?? -1);

/** The groups that should have a place in the order, and have none. */
function undealt(state: SwadeState, { order }: Fight): string[] {
  const groups = state.figures.filter((piece) => takesTurns(state, piece)).map((piece) => cardGroup(state, piece));
  return [...new Set(groups)].filter((group) => !order.some((turn) => turn.group === group));
}

/** How the log names all who share a card. A hidden figure is named only when no other is there to name. */
export function groupName(state: SwadeState, group: string): Part {
  const all = actingOn(state, group).filter((piece) => takesTurns(state, piece));
  const shown = all.filter(({ hidden }) => !hidden);
  const first = shown[0] ?? all[0];
  return first && [{ id: first.id, name: first.name }, shown.length > 1 && `and ${shown.length - 1} more`];
}

function dealTo(table: Sitting, state: SwadeState, turn: Turn): void {
  const pieces = actingOn(state, turn.group);
  const leader = figureOf(state, table.rules, pieces.find((piece) => takesTurns(state, piece)) ?? at(pieces, 0));
  const deck = deckFor(table, state, leader);
  const drawn: number[] = [];
  const draw = (): number => at(drawn, drawn.push(deck.draw()) - 1);
  const card = drawActionCard({ draw }, cardHabit(leader));
  const others = drawn.filter((each) => each !== card).map(cardTerm);
  table.story.tell(groupName(state, turn.group), ":", cardTerm(card), others.length > 0 && [", and not", others]);
  giveCard(table, state, turn, card);
}

/** Deals a new round's cards to all but those on Hold and the `surprised` groups. */
export function dealRound(table: Sitting, state: SwadeState, fight: Fight, surprised: readonly string[] = []): void {
  for (const piece of state.figures) piece.state.joker = false;
  // Its holder may have come into view since the deal.
  state.jokerDealt ||= showsJoker(state);
  fight.paid = [];
  fight.order = fight.order.flatMap(({ group, stage }) => (stage === "hold" ? [{ group, stage }] : []));
  const groups = undealt(state, fight);
  readyDeck(table, state, groups.length);
  for (const group of groups) {
    const dealtIn = !surprised.includes(group);
    fight.order.push({ group, stage: dealtIn ? "waiting" : "done" });
    if (dealtIn) dealTo(table, state, at(fight.order, fight.order.length - 1));
  }
  fight.order = fight.order.toSorted(byCard);
}

/** Deals in whoever has joined mid-round. One whose card has already gone by acts next. */
export function dealLatecomers(table: Sitting, state: SwadeState, fight: Fight): void {
  for (const group of undealt(state, fight)) {
    const turn: Turn = { group, stage: "waiting" };
    dealTo(table, state, turn);
    const current = currentTurn(state);
    const from = current ? fight.order.indexOf(current) + 1 : fight.order.length;
    const place = fight.order.findIndex(
      (other, index) => index >= from && other.stage === "waiting" && byCard(turn, other) < 0,
    );
    fight.order.splice(place < 0 ? fight.order.length : place, 0, turn);
  }
}
