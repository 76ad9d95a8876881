import type { Piece } from "./state.ts";

/** What the table and every view both know of a figure. */
export type Placed = Pick<
  Piece,
  "id" | "side" | "group" | "runBy" | "ridden" | "target" | "engaged" | "benched" | "state"
>;

/** Those who last attacked this target in melee, and can still threaten it. */
export const attackersOn = <P extends Placed>(figures: readonly P[], target: string): P[] =>
  figures.filter(
    ({ target: theirs, engaged, benched, state }) =>
      theirs === target && engaged && !(benched || state.incapacitated || state.stunned),
  );

/** The Gang Up to prefill. */
export const gangUpOn = (figures: readonly Placed[], attacker: Placed, target: string): number =>
  attackersOn(figures, target).filter(({ id, side }) => id !== attacker.id && side === attacker.side).length;
