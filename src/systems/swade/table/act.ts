import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { refuse, suggestion } from "../../../chance/refusal.ts";
import { secretOf } from "../../../chance/story.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { checked } from "../../../rulebook/input.ts";
import { type Act, type Action, canAct, takeAction, whyNot } from "../actions/action.ts";
import { actionsOf } from "../actions/list.ts";
import { clearTurn } from "../turn.ts";
import { gangUpOn } from "./gang-up.ts";
import { command, figureOf, findPiece, isActing, pieceOf } from "./pieces.ts";
import { idSchema, idsSchema, MOST_FIGURES, type Piece, type SwadeState } from "./state.ts";
import { settle, startIfDue } from "./turns.ts";

const input = z.strictObject({
  action: z.string().max(100).default("attack"),
  actors: idsSchema.describe("One figure, or several that do the same in one step"),
  targets: z
    .array(idSchema)
    .max(MOST_FIGURES)
    .default([])
    .describe("Several actors are shared out among them. Each actor's last target, when empty"),
  options: z.record(z.string(), z.unknown()).default({}).describe("Gang Up is worked out, when not given"),
  modifiers: correctable,
});

type Order = z.output<typeof input>;

function targetsFor(state: SwadeState, declared: Action, { actors, targets }: Order, piece: Piece): Piece[] {
  if (declared.targets === "none") return [];
  if (targets.length === 0) return [findPiece(state, piece.target) ?? []].flat();
  const own = actors.length > 1 ? [at(targets, actors.indexOf(piece.id) % targets.length)] : targets;
  return own.map((id) => pieceOf(state, id));
}

const takesGangUp = (declared: Action): boolean =>
  declared.options instanceof z.ZodObject && "gangUp" in declared.options.shape;

/** Notes who is on whom before anyone rolls, so that a group's first attacker has the Gang Up of its last. */
function engage(declared: Action, order: Order, piece: Piece, [target]: readonly Piece[]): void {
  if (!target || target.side === piece.side) return;
  if (takesGangUp(declared)) piece.engaged = order.options.range === undefined;
  else if (piece.target !== target.id) piece.engaged = false;
  piece.target = target.id;
}

function actOf(
  table: Sitting,
  state: SwadeState,
  declared: Action,
  order: Order,
  piece: Piece,
  targets: readonly Piece[],
): Act {
  const gangUp = takesGangUp(declared) &&
    targets[0] && { gangUp: Math.min(20, gangUpOn(state.figures, piece, targets[0].id)) };
  const figures = new Map([piece, ...targets].map((each) => [each, figureOf(state, table.rules, each)]));
  return {
    actor: figures.get(piece) ?? figureOf(state, table.rules, piece),
    targets: targets.flatMap((target) => figures.get(target) ?? []),
    options: checked(declared.options, { ...gangUp, ...order.options }),
    modifiers: order.modifiers,
  };
}

/** The one player who runs all of these figures, as the figure that they play. */
export function runnerOf(state: SwadeState, ids: readonly string[]): string | undefined {
  const runners = new Set(ids.map((id) => findPiece(state, id)?.runBy ?? id));
  return runners.size === 1 ? [...runners][0] : undefined;
}

export const act = command({
  input,
  by: ({ actors }, state) => runnerOf(state, actors),
  run(table, state, order) {
    const known = actionsOf(table.rules);
    const declared =
      known.find(({ id }) => id === order.action) ??
      refuse(
        `There is no action "${order.action}". ${suggestion(
          order.action,
          known.map(({ id }) => id),
        )}`,
      );
    const plans = [...new Set(order.actors)].map((id) => {
      const piece = pieceOf(state, id);
      return { piece, targets: targetsFor(state, declared, order, piece) };
    });
    for (const { piece, targets } of plans) {
      if (table.actor.role !== "gm") {
        if (targets.some(({ hidden, runBy }) => hidden && runBy !== piece.id)) pieceOf(state, "");
        if (state.fight && !isActing(state, piece) && declared.takes !== "free")
          refuse("It is not that figure's turn.");
      }
      startIfDue(table, state, piece);
      if (canAct(figureOf(state, table.rules, piece))) engage(declared, order, piece, targets);
    }
    const standing = new Set(state.figures.filter((piece) => !piece.state.incapacitated));
    const reasons = plans.map(({ piece, targets }) => {
      const planned = actOf(table, state, declared, order, piece, targets);
      const felled = targets.length > 0 && targets.every((each) => standing.has(each) && each.state.incapacitated);
      const reason = felled ? "The target is already down." : whyNot(declared, planned);
      if (reason) table.story.tell(planned.actor, "does not act", secretOf([piece.id], `: ${reason}`));
      else takeAction(table, declared, planned);
      // Outside its own turn, each action stands alone.
      if (!reason && declared.takes !== "free" && !isActing(state, piece)) clearTurn(planned.actor);
      return reason;
    });
    if (reasons.every((reason) => reason !== undefined)) refuse(at(reasons, 0));
    settle(table, state);
  },
});
