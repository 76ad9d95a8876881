import { z } from "zod";
import type { Modifier } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { canAct } from "../actions/action.ts";
import { reachOf } from "../actions/attack.ts";
import { spendBenny } from "../bennies.ts";
import { cardTerm } from "../cards.ts";
import type { Figure } from "../figure.ts";
import { rollFor } from "../roll.ts";
import { usualWeapon } from "../weapons.ts";
import { byCard, groupName } from "./dealing.ts";
import { deckFor, giveCard } from "./deck.ts";
import { actingOn, command, currentTurn, figureOf, figuresOf, isActing, pieceOf, turnOf } from "./pieces.ts";
import { fightOf } from "./rounds.ts";
import { idSchema, type SwadeState, type Turn } from "./state.ts";
import { settle, startIfDue } from "./turns.ts";

const turnFor = (state: SwadeState, figure: string): Turn =>
  turnOf(state, pieceOf(state, figure)) ?? refuse("That figure has no place in this round's order.");

export const hold = command({
  input: z.strictObject({ figure: idSchema }),
  by: ({ figure }) => figure,
  run(table, state, { figure }) {
    const turn = turnFor(state, figure);
    if (!isActing(state, pieceOf(state, figure))) refuse("A figure can go on Hold only on its own turn.");
    const pieces = actingOn(state, turn.group);
    for (const piece of pieces) startIfDue(table, state, piece);
    if (!figuresOf(state, table.rules, pieces).some(canAct))
      refuse("A figure that is Shaken, Stunned or Incapacitated cannot go on Hold.");
    if (pieces.every((piece) => piece.state.actionsTaken > 0 || piece.state.incapacitated))
      refuse("Hold puts off a whole turn, and this one has already been used.");
    turn.stage = "hold";
    table.story.tell(groupName(state, turn.group), "goes on", verdict("Hold"));
    settle(table, state);
  },
});

/** Above 0 when the holder goes first, and 0 for a tie. */
function race(
  table: Sitting,
  holder: Figure,
  rival: Figure,
  modifiers: readonly Modifier[],
  setWeapon: boolean,
): number {
  const reach = (self: Figure): number => reachOf(self, usualWeapon(self));
  const longer = (self: Figure, other: Figure): Modifier => ({
    label: "Reach",
    value: setWeapon && reach(self) > reach(other) ? 2 : 0,
  });
  const totalOf = (self: Figure, more: readonly Modifier[]): number => {
    const { criticalFailure, total } = rollFor(table, self, {
      trait: "Athletics",
      what: "Athletics to act first",
      context: { action: "interrupt" },
      modifiers: more,
      observe: ["total"],
      verdict: () => undefined,
    });
    return criticalFailure ? -1000 : total;
  };
  return totalOf(holder, [longer(holder, rival), ...modifiers]) - totalOf(rival, [longer(rival, holder)]);
}

/** Comes off Hold, or acts early on a Joker. */
export const interrupt = command({
  input: z.strictObject({
    figure: idSchema,
    when: z
      .enum(["contested", "now", "after"])
      .default("contested")
      .describe("Before the current turn, if a foe loses at Athletics; before it, without a roll; or after it"),
    setWeapon: z.boolean().default(false).describe("It meets a charge, so the longer Reach has +2"),
    modifiers: correctable,
  }),
  by: ({ figure }) => figure,
  run(table, state, { figure, when, setWeapon, modifiers }) {
    const fight = fightOf(state);
    const [piece, turn, current] = [pieceOf(state, figure), turnFor(state, figure), currentTurn(state)];
    if (turn.stage !== "hold") refuse("Only a figure on Hold can interrupt.");
    const holder = figureOf(state, table.rules, piece);
    const foes = current ? actingOn(state, current.group).filter(({ side }) => side !== piece.side) : [];
    const rival = figuresOf(state, table.rules, foes).find(canAct);
    const unopposed = !rival || holder.state.joker || (when === "now" && table.actor.role === "gm");
    const lead = when === "after" ? -1 : unopposed ? 1 : race(table, holder, rival, modifiers, setWeapon);
    const others = fight.order.filter((each) => each !== turn);
    const place = current ? others.indexOf(current) + Number(lead < 0) : others.length;
    turn.stage = "held";
    fight.order = others.toSpliced(place, 0, turn);
    const outcome = lead > 0 || !current ? "acts now" : lead < 0 ? "acts next" : "acts at the same moment";
    table.story.tell(holder, "comes off Hold and", verdict(outcome));
    settle(table, state);
  },
});

/** Draws one more card for a figure before the countdown, which it keeps if that is the better. */
export function drawAgain(table: Sitting, state: SwadeState, figure: string, pay: () => void): void {
  const [fight, turn] = [fightOf(state), turnFor(state, figure)];
  if (turn.card === undefined) refuse("That figure was dealt no card this round.");
  const begun =
    fight.order.some(({ stage, card }) => stage === "done" && card !== undefined) ||
    state.figures.some((piece) => piece.state.actionsTaken > 0);
  if (begun && (table.actor.role !== "gm" || turn.stage !== "waiting"))
    refuse("A new card must be bought before anyone acts in the round.");
  const self = figureOf(state, table.rules, figure);
  pay();
  const card = deckFor(table, state, self).draw();
  table.story.tell(self, "draws", cardTerm(card), card < turn.card && ["and keeps", cardTerm(turn.card)]);
  if (card < turn.card) return;
  giveCard(table, state, turn, card);
  const fixed = begun ? fight.order.filter(({ stage }) => stage !== "waiting") : [];
  fight.order = [...fixed, ...fight.order.filter((each) => !fixed.includes(each)).sort(byCard)];
  settle(table, state);
}

/** A Benny buys another Action Card, to which no Edge applies. */
export const redraw = command({
  input: z.strictObject({ figure: idSchema }),
  by: ({ figure }) => figure,
  run(table, state, { figure }) {
    drawAgain(table, state, figure, () =>
      spendBenny(table, figureOf(state, table.rules, figure), "for another Action Card"),
    );
  },
});
