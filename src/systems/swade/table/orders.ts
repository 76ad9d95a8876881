import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { refuse, suggestion } from "../../../chance/refusal.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import { checked } from "../../../rulebook/input.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type Act, type Action, canAct } from "../actions/action.ts";
import { actionsOf } from "../actions/list.ts";
import type { Figure } from "../figure.ts";
import { attackersOn, gangUpOn, type Placed } from "./gang-up.ts";
import { idSchema, idsSchema, MOST_FIGURES } from "./state.ts";

export const orderSchema = z.strictObject({
  action: z.string().max(100).default("attack"),
  actors: idsSchema.describe("One figure, or several that do the same in one step"),
  targets: z
    .array(idSchema)
    .max(MOST_FIGURES)
    .default([])
    .describe(
      "Several actors are shared out among them. When empty, a hostile action falls on each actor's last target",
    ),
  options: z.record(z.string(), z.unknown()).default({}).describe("Gang Up is worked out, when not given"),
  modifiers: correctable,
});

export type Order = z.output<typeof orderSchema>;

/** The figures as the table or a viewer knows them, so that an order and its odds are read alike. */
export interface Board<P extends Placed> {
  readonly pieces: readonly P[];
  figure(piece: P): Figure;
}

export function actionNamed(rules: Rules, id: string): Action {
  const known = actionsOf(rules);
  const ids = known.map((each) => each.id);
  return known[ids.indexOf(id)] ?? refuse(`There is no action "${id}". ${suggestion(id, ids)}`);
}

export const placed = <P extends Placed>({ pieces }: Board<P>, id: string): P =>
  pieces.find((piece) => piece.id === id) ?? refuse("That figure is not at the table. Choose another.");

export function targetsOf<P extends Placed>(board: Board<P>, declared: Action, order: Order, actor: P): P[] {
  const { actors, targets } = order;
  const withId = (id: string | undefined): P[] => board.pieces.filter((piece) => piece.id === id);
  if (declared.aim === "grappler") return withId(actor.state.heldBy);
  if (declared.aim === "attackers" && targets.length === 0) return attackersOn(board.pieces, actor.id);
  if (declared.targets === "none" && !declared.aim) return [];
  if (targets.length === 0) {
    const unnamed = declared.unnamed?.(actOf(board, declared, order, actor, [])) ?? (declared.aim ? "none" : "last");
    return withId({ last: actor.target, self: actor.id, none: undefined }[unnamed]);
  }
  const own = actors.length > 1 ? [at(targets, actors.indexOf(actor.id) % targets.length)] : targets;
  return [...new Set(own)].map((id) => placed(board, id));
}

const mountOf = <P extends Placed>(pieces: readonly P[], rider: P): P | undefined =>
  pieces.find(({ runBy, ridden }) => ridden && runBy === rider.id);

/** The options that follow from who last attacked whom, and who rides what. */
export function prefilled<P extends Placed>(
  { pieces }: Board<P>,
  declared: Action,
  actor: P,
  target?: P,
): Record<string, unknown> {
  const shape = declared.options instanceof z.ZodObject ? declared.options.shape : {};
  const pack = target
    ? attackersOn(pieces, target.id).filter(({ group, id }) => group === actor.group && id !== actor.id)
    : [];
  const before = pack.filter((each) => pieces.indexOf(each) < pieces.indexOf(actor)).length;
  const known = {
    gangUp: target && Math.min(20, gangUpOn(pieces, actor, target.id)),
    // A shield meets every other attacker of those on one card.
    pastShield: before % 2 === 1,
    mounted: mountOf(pieces, actor) !== undefined,
  };
  return Object.fromEntries(Object.entries(known).filter(([key, value]) => key in shape && value));
}

/** Whom a stray shot at a target could hit: its mount, or else those in melee with it. */
function nearby<P extends Placed>({ pieces }: Board<P>, actor: P, target: P): P[] {
  const mount = mountOf(pieces, target);
  const close = pieces.filter((each) => target.engaged && each.id === target.target && !each.state.incapacitated);
  return mount ? [mount] : [...new Set([...attackersOn(pieces, target.id), ...close])].filter((each) => each !== actor);
}

export function actOf<P extends Placed>(
  board: Board<P>,
  declared: Action,
  order: Order,
  actor: P,
  targets: readonly P[],
): Act {
  const self = board.figure(actor);
  const figure = (piece: P): Figure => (piece === actor ? self : board.figure(piece));
  const options = checked(declared.options, { ...prefilled(board, declared, actor, targets[0]), ...order.options });
  const act = { actor: self, targets: targets.map(figure), options, modifiers: order.modifiers };
  return order.options.bystanders && targets[0]
    ? { ...act, nearby: nearby(board, actor, targets[0]).map(figure) }
    : act;
}

/** Notes who is on whom. A group does so before anyone rolls, so that its first attacker has the Gang Up of its last. */
export function engage<P extends Placed>(
  board: Board<P>,
  declared: Action,
  order: Order,
  actor: P,
  targets: readonly P[],
): void {
  const [target] = targets;
  if (!target || declared.aim || !canAct(actor)) return;
  const melee = declared.melee?.(actOf(board, declared, order, actor, targets));
  if (target.side === actor.side && melee === undefined) return;
  // Aim is taken at one target.
  if (actor.state.stance.startsWith("aim") && target.id !== actor.target) actor.state.stance = "none";
  actor.engaged = melee ?? (actor.engaged === true && actor.target === target.id);
  actor.target = target.id;
}
