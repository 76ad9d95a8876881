import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { secretOf } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { type Act, type Action, canAct, isCounted, takeAction, whyNot } from "../actions/action.ts";
import { firstStrike } from "../features/reactions.ts";
import { clearTurn } from "../turn.ts";
import { actionNamed, actOf, type Board, engage, orderSchema, placed, targetsOf } from "./orders.ts";
import { command, figureOf, findPiece, isActing } from "./pieces.ts";
import type { Piece, SwadeState } from "./state.ts";
import { offerTime } from "./time.ts";
import { settle, startIfDue } from "./turns.ts";
import { isSeenBy } from "./view.ts";

/** The one player who runs all of these figures, as the figure that they play. */
export function runnerOf(state: SwadeState, ids: readonly string[]): string | undefined {
  const runners = new Set(ids.map((id) => findPiece(state, id)?.runBy ?? id));
  return runners.size === 1 ? [...runners][0] : undefined;
}

function whyNotNow(table: Sitting, state: SwadeState, declared: Action, piece: Piece, act: Act): string | undefined {
  if (state.fight && (declared.slow || declared.lengthy?.(act)))
    return "That takes minutes, so it must wait until the fight is over.";
  if (table.actor.role !== "gm") {
    if (declared.takes === "event") return "Only the GM can make that happen.";
    if (state.fight && declared.takes === "action" && !isActing(state, piece)) return "It is not that figure's turn.";
  }
  return whyNot(declared, act);
}

const areEngaged = (one: Piece, other: Piece | undefined): boolean =>
  Boolean((one.engaged && one.target === other?.id) || (other?.engaged && other.target === one.id));

/** `closing` is true of one who was not yet in melee with its target. */
function perform(table: Sitting, state: SwadeState, declared: Action, piece: Piece, act: Act, closing: boolean): void {
  const counted = isCounted(declared, act);
  if (closing && counted && declared.melee?.(act) && act.targets[0]) firstStrike(table, act.targets[0], act.actor);
  if (!counted || canAct(act.actor)) takeAction(table, declared, act);
  if (declared.aim === "attackers")
    for (const each of state.figures) if (each === piece || each.target === piece.id) delete each.engaged;
  // Outside its own turn, a figure's declared actions are a turn to themselves.
  const { actionsTaken, extraActions } = piece.state;
  if (counted && actionsTaken > extraActions && !isActing(state, piece)) clearTurn(act.actor);
}

export const act = command({
  input: orderSchema,
  by: ({ actors }, state) => runnerOf(state, actors),
  run(table, state, order) {
    const declared = actionNamed(table.rules, order.action);
    const figure = (piece: Piece) => figureOf(state, table.rules, piece);
    const board: Board<Piece> = { pieces: state.figures, figure };
    const seen = { pieces: state.figures.filter((piece) => isSeenBy(table.actor, piece)), figure };
    for (const id of order.targets) placed(seen, id);
    const plans = [...new Set(order.actors)].map((id) => {
      const piece = placed(board, id);
      return { piece, targets: targetsOf(board, declared, order, piece) };
    });
    const closing = new Set(
      plans.filter(({ piece, targets: [target] }) => !areEngaged(piece, target)).map(({ piece }) => piece),
    );
    for (const { piece, targets } of plans) {
      if (declared.takes !== "event") startIfDue(table, state, piece);
      engage(board, declared, order, piece, targets);
    }
    const standing = new Set(state.figures.filter((piece) => !piece.state.incapacitated));
    const spans: number[] = [];
    const reasons = plans.map(({ piece, targets }) => {
      const planned = { ...actOf(board, declared, order, piece, targets), took: (span: number) => spans.push(span) };
      const felled = targets.length > 0 && targets.every((each) => standing.has(each) && each.state.incapacitated);
      const reason = felled ? "The target is already down." : whyNotNow(table, state, declared, piece, planned);
      if (!reason) perform(table, state, declared, piece, planned, closing.has(piece));
      else if (!piece.state.incapacitated)
        table.story.tell(planned.actor, "does not act", secretOf([piece.id], `: ${reason}`));
      return reason;
    });
    if (reasons.every((reason) => reason !== undefined)) refuse(at(reasons, 0));
    settle(table, state);
    if (spans.length > 0) offerTime(table, state, Math.max(...spans));
  },
});
