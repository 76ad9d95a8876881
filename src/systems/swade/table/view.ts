import { type Presence, plays, type Viewer } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { notAutomated, type Reminder } from "../features/matching.ts";
import { type Label, labelsOf, type Numbers, numbersOf } from "../glance.ts";
import type { Sheet } from "../sheet.ts";
import { freshState, type State } from "../state.ts";
import { actingOn, currentTurn, figureOf, sheetOf } from "./pieces.ts";
import { HEROES, type Piece, type SwadeState, type Turn } from "./state.ts";

export interface FigureView extends Omit<Piece, "sheet"> {
  /** Its key in `sheets`. Absent when the viewer may not know its numbers, and then `state` holds only what shows. */
  readonly sheet?: string;
  readonly wildCard: boolean;
  /** The viewer gives its commands. */
  readonly mine: boolean;
  readonly labels: readonly Label[];
  /** Present along with `sheet`. */
  readonly numbers?: Numbers;
}

export interface TurnView extends Turn {
  /** Everyone who acts on this card. */
  readonly figures: readonly string[];
  readonly current: boolean;
}

export interface SwadeView {
  readonly sheets: Readonly<Record<string, Sheet>>;
  /** By sheet, the Edges, Hindrances and abilities that do not apply themselves. */
  readonly reminders: Readonly<Record<string, readonly Reminder[]>>;
  readonly figures: readonly FigureView[];
  readonly fight?: { readonly round: number; readonly order: readonly TurnView[] };
  readonly gmBennies: number;
  readonly clock: number;
  readonly nights: number;
  readonly playing: boolean;
  /** For the GM alone. */
  readonly gm?: {
    readonly cardsLeft: number;
    readonly jokerDealt: boolean;
    readonly owed: SwadeState["owed"];
    readonly extrasRecoverUnasked: boolean;
  };
}

/** A foe who sits out is one that the GM has prepared for later. */
const isUnseen = ({ hidden, benched, side }: Pick<Piece, "hidden" | "benched" | "side">): boolean =>
  hidden || (benched && side !== HEROES);

export const presences = (state: SwadeState): Presence[] =>
  state.figures.map(({ id, name, hero, runBy, alias, open, ...piece }) => ({
    id,
    name,
    claimable: hero,
    hidden: isUnseen(piece),
    open,
    ...(runBy && { runBy }),
    ...(alias && { alias }),
  }));

const runs = (viewer: Viewer, { id, runBy }: Piece): boolean =>
  plays(viewer, id) || (runBy !== undefined && plays(viewer, runBy));

export const isSeenBy = (viewer: Viewer, piece: Piece): boolean => runs(viewer, piece) || !isUnseen(piece);

/** What anyone in the room can see of a figure. */
const OUTWARD = [
  "wounds",
  "fatigue",
  "shaken",
  "stunned",
  "prone",
  "distracted",
  "vulnerable",
  "incapacitated",
  "bleeding",
  "dead",
  "grip",
  "stance",
  "running",
  "joker",
] as const;

function outwardly(state: State): State {
  return freshState(Object.fromEntries(OUTWARD.map((field) => [field, state[field]])));
}

/** A state that names no grappler and no caster whom the viewer cannot see. */
function withoutUnseen(state: State, seen: ReadonlySet<string>): State {
  const isSeen = (id: string | undefined): boolean => !id || seen.has(id);
  if (isSeen(state.heldBy) && state.lasting.every(({ from }) => isSeen(from?.caster))) return state;
  const lasting = state.lasting.map(({ from, ...rest }) => (from && isSeen(from.caster) ? { from, ...rest } : rest));
  return { ...state, lasting, heldBy: isSeen(state.heldBy) ? state.heldBy : "" };
}

function figureView(
  state: SwadeState,
  piece: Piece,
  viewer: Viewer,
  seen: ReadonlySet<string>,
  rules: Rules,
): FigureView {
  const { id, side, group, hero, runBy, ridden, hidden, open, alias, benched, target, engaged, due } = piece;
  const mine = runs(viewer, piece);
  const own = mine || open ? piece.state : outwardly(piece.state);
  return {
    id,
    name: mine ? piece.name : (alias ?? piece.name),
    side,
    group,
    hero,
    hidden,
    open,
    benched,
    mine,
    wildCard: sheetOf(state, piece).wildCard,
    state: withoutUnseen(own, seen),
    labels: labelsOf(own),
    ...((open || mine) && { sheet: piece.sheet, numbers: numbersOf(figureOf(state, rules, piece)) }),
    ...(mine && alias && { alias }),
    ...(piece.unit && (mine || !alias) && { unit: piece.unit }),
    ...(runBy && seen.has(runBy) && { runBy, ...(ridden && { ridden }) }),
    ...(target && seen.has(target) && { target, ...(engaged && { engaged }) }),
    ...(mine && due && { due }),
  };
}

export function viewOf(state: SwadeState, viewer: Viewer, rules: Rules): SwadeView {
  const shown = state.figures.filter((piece) => isSeenBy(viewer, piece));
  const seen = new Set(shown.map(({ id }) => id));
  const figures = shown.map((piece) => figureView(state, piece, viewer, seen, rules));
  const sheets: Record<string, Sheet> = {};
  for (const { sheet: key, name, mine, id } of figures) {
    const sheet = key && state.sheets[key];
    if (sheet) sheets[key] = !mine && shown.some((each) => each.id === id && each.alias) ? { ...sheet, name } : sheet;
  }
  const current = currentTurn(state);
  const order = (state.fight?.order ?? []).map((turn) => ({
    ...turn,
    figures: actingOn(state, turn.group).flatMap(({ id }) => (seen.has(id) ? [id] : [])),
    current: turn === current,
  }));
  const { fight, gm, clock, nights, playing, deck, jokerDealt, owed, extrasRecoverUnasked } = state;
  return {
    sheets,
    reminders: Object.fromEntries(Object.entries(sheets).map(([key, sheet]) => [key, notAutomated(sheet, rules)])),
    figures,
    ...(fight && { fight: { round: fight.round, order: order.filter((turn) => turn.figures.length > 0) } }),
    gmBennies: gm.bennies,
    clock,
    nights,
    playing,
    ...(viewer.role === "gm" && { gm: { cardsLeft: deck.length, jokerDealt, owed, extrasRecoverUnasked } }),
  };
}
