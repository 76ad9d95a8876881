import { refuse } from "../../../chance/refusal.ts";
import { commandFor } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { Figure } from "../figure.ts";
import type { Sheet } from "../sheet.ts";
import { HEROES, type Piece, type SwadeState, type Turn } from "./state.ts";

export const command = commandFor<SwadeState>();

export const findPiece = (state: SwadeState, id: string | undefined): Piece | undefined =>
  id === undefined ? undefined : state.figures.find((piece) => piece.id === id);

export const pieceOf = (state: SwadeState, id: string): Piece =>
  findPiece(state, id) ?? refuse("That figure is not at the table. Choose another.");

export const sheetOf = (state: SwadeState, piece: Piece): Sheet =>
  state.sheets[piece.sheet] ?? refuse(`${piece.name} has no sheet. Give it one.`);

/** The figure that the rules act on. Changing its state changes the table's. */
export function figureOf(state: SwadeState, rules: Rules, which: string | Piece): Figure {
  const piece = typeof which === "string" ? pieceOf(state, which) : which;
  const purse = piece.side === HEROES || piece.hero ? undefined : state.gm;
  return new Figure(piece, sheetOf(state, piece), piece.state, rules, purse);
}

/** These figures, each once, or else everyone. */
export function figuresOf(state: SwadeState, rules: Rules, which?: readonly (string | Piece)[]): Figure[] {
  return [...new Set(which ?? state.figures)].map((each) => figureOf(state, rules, each));
}

export const heroesOf = (state: SwadeState): Piece[] => state.figures.filter(({ hero, benched }) => hero && !benched);

/** The group on whose card a figure acts. */
export function cardGroup(state: SwadeState, piece: Piece): string {
  const leader = findPiece(state, piece.runBy) ?? piece;
  // An ally's mount is one step further from the card.
  return (findPiece(state, leader.runBy) ?? leader).group;
}

/** Those in the fight who act on a group's card, its own figures first. */
export function actingOn(state: SwadeState, group: string): Piece[] {
  const present = state.figures.filter((piece) => !piece.benched && cardGroup(state, piece) === group);
  return [...present.filter(({ runBy }) => !runBy), ...present.filter(({ runBy }) => runBy)];
}

export const currentTurn = ({ fight }: SwadeState): Turn | undefined =>
  fight?.order.find(({ stage }) => stage !== "done" && stage !== "hold");

export function turnOf(state: SwadeState, piece: Piece): Turn | undefined {
  const group = cardGroup(state, piece);
  return piece.benched ? undefined : state.fight?.order.find((turn) => turn.group === group);
}

export function isActing(state: SwadeState, piece: Piece): boolean {
  const turn = turnOf(state, piece);
  return turn !== undefined && turn === currentTurn(state);
}
