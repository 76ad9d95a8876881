import { at } from "../../../chance/lists.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { dropPowers } from "../powers/active.ts";
import { servantSheet } from "../powers/servants.ts";
import { figureOf, findPiece, sheetOf } from "./pieces.ts";
import { addFigures, removeFigures } from "./roster.ts";
import type { Piece, SwadeState } from "./state.ts";

function setOutServants(table: Sitting, state: SwadeState, caster: Piece): void {
  const { id, hidden, open, benched } = caster;
  caster.state.powers = caster.state.powers.map((power) => {
    const { calls, ...answered } = power;
    if (!calls) return power;
    const sheet = servantSheet(sheetOf(state, caster), power);
    at(addFigures(table, state, sheet, { runBy: id, hidden, open, benched }), 0).summoned = {
      caster: id,
      key: power.key,
    };
    return answered;
  });
}

/** A servant is on the table for as long as its power lasts, and the power ends when it falls. */
export function settleSummons(table: Sitting, state: SwadeState): void {
  for (const { id, summoned, state: own } of state.figures) {
    if (!summoned) continue;
    const caster = findPiece(state, summoned.caster);
    const holds = ({ key }: { key: number }): boolean => key === summoned.key;
    if (caster && own.incapacitated) dropPowers(table, figureOf(state, table.rules, caster), holds);
    if (!caster?.state.powers.some(holds)) removeFigures(table, state, [id]);
  }
  for (const caster of state.figures.filter((piece) => piece.state.powers.some(({ calls }) => calls)))
    setOutServants(table, state, caster);
}
