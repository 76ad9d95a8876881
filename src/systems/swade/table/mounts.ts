import type { Sitting } from "../../../rulebook/game.ts";
import { applyCondition } from "../conditions.ts";
import { dealDamage } from "../damage.ts";
import { verdicts } from "../incapacitation.ts";
import { rollFor } from "../roll.ts";
import { inTally, withTally } from "../state.ts";
import { figureOf, findPiece } from "./pieces.ts";
import type { Piece, SwadeState } from "./state.ts";

const JOLTS = "jolts";

/** One more than the hurts that could unseat a rider, so that a rise in it shows a new one. */
const joltsOf = (...pair: Piece[]): number =>
  pair.reduce(
    (total, { state }) =>
      total + state.wounds + Number(state.shaken) + Number(state.stunned) + Number(state.incapacitated),
    1,
  );

function keepSeat(table: Sitting, state: SwadeState, mount: Piece, rider: Piece): void {
  const self = figureOf(state, table.rules, rider);
  const check = {
    trait: "Riding",
    what: "Riding to stay mounted",
    target: { upTo: 1 },
    verdict: verdicts("falls", "success"),
  };
  const roll = rider.state.incapacitated ? undefined : rollFor(table, self, check);
  if (roll?.successes && !mount.state.incapacitated) return;
  delete mount.ridden;
  if (roll?.successes) {
    table.story.tell(self, "leaps clear");
    return;
  }
  applyCondition(table, self, "prone", "thrown from the saddle");
  if (mount.state.running) dealDamage(table, { target: self, damage: roll?.criticalFailure ? "2d6" : "2d4" });
}

/** A rider rolls to stay on whenever it or its mount is Shaken, Stunned or Wounded. */
export function settleMounts(table: Sitting, state: SwadeState): void {
  for (const mount of state.figures) {
    const before = inTally(mount.state.marks, JOLTS);
    const rider = mount.ridden ? findPiece(state, mount.runBy) : undefined;
    if (rider && before > 0 && joltsOf(mount, rider) > before) keepSeat(table, state, mount, rider);
    const now = rider && mount.ridden ? joltsOf(mount, rider) : 0;
    if (now !== before) mount.state.marks = withTally(mount.state.marks, JOLTS, now);
  }
}
