import { drawCard } from "../../../chance/draw.ts";
import { at } from "../../../chance/lists.ts";
import { GM_ONLY, plural, secretOf } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { gainBennies } from "../bennies.ts";
import { CARDS, cardValue, isJoker, pipsOf } from "../cards.ts";
import { LOW_CARD } from "../features/words.ts";
import type { Figure } from "../figure.ts";
import { needsShuffle, takeCard } from "../initiative.ts";
import { jokersWild } from "../vocabulary/parameters.ts";
import { actingOn, cardGroup, figureOf, figuresOf, findPiece, sheetOf } from "./pieces.ts";
import { fullDeck, HEROES, type Piece, type SwadeState, type Turn } from "./state.ts";

/** Whether players see this group's cards. */
const isShown = (state: SwadeState, group: string): boolean => actingOn(state, group).some(({ hidden }) => !hidden);

export const showsJoker = (state: SwadeState): boolean =>
  state.fight?.order.some(({ group, card }) => card !== undefined && isJoker(card) && isShown(state, group)) ?? false;

/** Shuffles back every card that is not in front of someone. */
function shuffle(table: Sitting, state: SwadeState): void {
  const inHand = state.fight?.order.map(({ card }) => card) ?? [];
  // When the deck runs out depends on what hidden figures have drawn.
  table.story.tell(secretOf([state.jokerDealt ? undefined : GM_ONLY], "The deck is shuffled"));
  state.deck = fullDeck().filter((card) => !inHand.includes(card));
  state.jokerDealt = showsJoker(state);
}

/** Before a deal. A shuffle would give away a hidden figure's Joker, if only by the cards that came again. */
export function readyDeck(table: Sitting, state: SwadeState, needed: number): void {
  if (needsShuffle(state.jokerDealt, state.deck.length, needed)) shuffle(table, state);
  const unseen = fullDeck().filter((card) => isJoker(card) && !state.deck.includes(card));
  if (unseen.length === 0) return;
  state.deck = [...state.deck, ...unseen];
  table.story.tell(secretOf([GM_ONLY], "The hidden Joker goes back into the deck, with no shuffle"));
}

/** The Action Deck, as one figure draws from it. */
export function deckFor(table: Sitting, state: SwadeState, who: Figure): { draw(): number } {
  const piece = findPiece(state, who.id);
  return {
    draw(): number {
      if (state.deck.length === 0) shuffle(table, state);
      // With more groups than cards, a second deck joins the first.
      if (state.deck.length === 0) state.deck = fullDeck();
      const from = state.deck.map((card) => at(CARDS, card));
      const card = cardValue(drawCard(table, { what: "an Action Card", who, from }));
      state.deck = state.deck.filter((each) => each !== card);
      if (isJoker(card) && (!piece || isShown(state, cardGroup(state, piece)))) state.jokerDealt = true;
      return card;
    },
  };
}

function payJokersWild(table: Sitting, state: SwadeState, holder: Piece): void {
  const { side } = holder;
  if (state.fight?.paid.includes(side) || !figureOf(state, table.rules, holder).setting(jokersWild)) return;
  state.fight?.paid.push(side);
  const paid = state.figures.filter(
    (piece) =>
      piece.side === side &&
      !piece.benched &&
      !piece.state.dead &&
      (side === HEROES ? piece.hero : sheetOf(state, piece).wildCard),
  );
  for (const self of figuresOf(state, table.rules, paid)) gainBennies(table, self, 1, "Joker's Wild");
  if (side !== HEROES) gainGmBennies(table, state, 1, "Joker's Wild");
}

export function gainGmBennies({ story }: Sitting, { gm }: SwadeState, count: number, source: string): void {
  const gained = Math.max(count, -gm.bennies);
  gm.bennies += gained;
  story.tell(`The GM ${gained < 0 ? "loses" : "gains"} ${plural(Math.abs(gained), "Benny", "Bennies")} (${source})`);
}

/** Puts a card in front of a group, with all that a Joker brings. */
export function giveCard(table: Sitting, state: SwadeState, turn: Turn, card: number): void {
  turn.card = card;
  const pieces = actingOn(state, turn.group);
  for (const self of figuresOf(state, table.rules, pieces)) {
    takeCard(table, self, isJoker(card));
    if (pipsOf(card) <= 5) self.announce(table, LOW_CARD);
  }
  // Bennies for a hidden figure's Joker would give it away.
  const holder = pieces.find(({ hidden }) => !hidden);
  if (isJoker(card) && holder) payJokersWild(table, state, holder);
}
