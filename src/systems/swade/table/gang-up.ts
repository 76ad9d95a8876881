import type { Piece } from "./state.ts";

type Placed = Pick<Piece, "id" | "side" | "target" | "engaged" | "benched" | "state">;

/** The Gang Up to prefill: the attacker's allies who last attacked this target in melee, and can still threaten it. */
export function gangUpOn(figures: readonly Placed[], attacker: Placed, target: string): number {
  return figures.filter(
    ({ id, side, target: theirs, engaged, benched, state }) =>
      theirs === target &&
      engaged &&
      id !== attacker.id &&
      side === attacker.side &&
      !(benched || state.incapacitated || state.stunned),
  ).length;
}
