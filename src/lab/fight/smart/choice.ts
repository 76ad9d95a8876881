import type { State } from "../../../systems/swade/state.ts";
import type { Fighter } from "../fighter.ts";
import { troubleOf } from "./appraise.ts";
import { atRange, BAND_PENALTIES, bandOf, inMelee } from "./circumstances.ts";
import type { Move } from "./move.ts";
import type { Player } from "./player.ts";
import { distanceBetween, isEngaged, othersWith } from "./targets.ts";

/** Reloading is worth this share of the shot that it makes possible. */
const RELOADING = 0.6;
const FRIENDS_LOOKED_AT = 6;
const MOST_POWERS = 2;

/** A Test or a hindering power that is worth less than this is not worth the table's time. */
const TRIFLE = 0.04;

/** How far someone will walk to touch a friend. */
const WALK = 6;

/** Roughly the modifiers that a figure's own state brings to its rolls. */
const edgeOf = (state: Readonly<State>): number =>
  2 * Number(state.joker) -
  Math.min(3, state.wounds) -
  state.fatigue -
  2 * Number(state.distracted > 0) -
  2 * Number(state.running);

const isHindered = (state: Readonly<State>): boolean =>
  state.distracted + state.vulnerable > 0 || state.stunned || state.grip !== "free";

function isUnder({ effects }: Fighter, name: string | undefined): boolean {
  if (name !== undefined) for (const lasting of effects.lasting) if (lasting.name === name) return true;
  return false;
}

const isShort = (self: Fighter, { supply, needs, capacity }: Move): boolean =>
  needs > 0 && (self.spent[supply] ?? 0) + needs > capacity;

/** How much it matters that a figure is well guarded. */
const exposureOf = ({ attackers }: Fighter): number => (attackers === 0 ? 0.7 : Math.min(attackers, 3));

/** Finds a figure's best move as things stand, and holds it until the next search. */
export class Choice {
  move: Move | undefined = undefined;
  /** In soldiers. */
  value = 0;
  /** The figure itself, for a move on no one else. */
  target: Fighter | undefined = undefined;
  circumstances = 0;
  /** Moves that are barred in this one are passed over. */
  round = 1;

  clear(): void {
    this.move = undefined;
    this.value = 0;
  }

  /** `penalty` is that of the Multi-Action being weighed. */
  weighOnFoe(
    player: Player,
    moves: readonly Move[],
    self: Fighter,
    foe: Fighter,
    penalty: number,
    moved: boolean,
  ): void {
    const { state } = foe.known;
    const engaged = isEngaged(self);
    const adjacent = self.target === foe;
    const distance = distanceBetween(self, foe);
    const edge = edgeOf(self.known.state) + 2 * Number(state.vulnerable > 0 || state.stunned) - penalty;
    const exposure = self.known.state.vulnerable > 1 ? 0 : exposureOf(self);
    for (let place = 0; place < moves.length; place++) {
      const offered = moves[place] as Move;
      const move = offered.readies ?? offered;
      if (move.aim !== "foe" || offered.barredIn === this.round || isShort(self, move) !== (move !== offered)) continue;
      if (move.where === "melee" ? !adjacent : distance > move.reach || (move.where === "apart" && engaged)) continue;
      if ((move.area && isEngaged(foe)) || (move.hinders && isHindered(state)) || isUnder(foe, move.leaves)) continue;
      const band = bandOf(move, distance);
      const cover = move.covered ? foe.cover : 0;
      const gangUp = move.where === "melee" && move.weapon?.range === undefined ? inMelee(foe.attackers - 1) : 0;
      const appraisal = player.appraiser.of(
        move,
        foe.kind,
        edge + Math.min(4, gangUp) + (BAND_PENALTIES[band] as number) - cover,
      );
      let each = appraisal.each + appraisal.eachGuard * exposureOf(foe);
      if (move.targets > 1) {
        const count = 1 + othersWith(self, foe, move);
        // Shots that find no one else go into the same target.
        each *= move.area || move.where === "melee" ? count : count + (move.targets - count) / 2;
      }
      const value = (each + appraisal.own + appraisal.ownGuard * exposure) * (move === offered ? 1 : RELOADING);
      if (value <= this.value || (move.hinders && value < TRIFLE)) continue;
      const circumstances = move.where === "melee" ? gangUp : atRange(band, cover, moved && move.weapon !== undefined);
      this.#take(offered, value, move === offered ? foe : self, move === offered ? circumstances : 0);
    }
  }

  weighOnFriends(player: Player, moves: readonly Move[], self: Fighter, penalty: number): void {
    const friends = self.side.fighters;
    const edge = edgeOf(self.known.state) - penalty;
    // What lasts is worth less when the fight is nearly won.
    const toCome = Math.min(1, self.side.foesLeft / self.side.left);
    for (let place = 0; place < moves.length; place++) {
      const move = moves[place] as Move;
      if (move.aim === "foe" || move.barredIn === this.round || isShort(self, move)) continue;
      if (move.leaves !== undefined && self.effects.powers.length >= MOST_POWERS) continue;
      const reach = move.reach > 1 || isEngaged(self) ? move.reach : WALK;
      const count = move.aim === "self" ? 1 : Math.min(FRIENDS_LOOKED_AT, friends.length);
      for (let step = 0; step < count; step++) {
        const friend = friends[(self.rank + step) % friends.length] as Fighter;
        if (friend.away || friend.known.dead || isUnder(friend, move.leaves) || distanceBetween(self, friend) > reach)
          continue;
        const trouble = move.leaves === undefined ? troubleOf(friend.known.state) : 0;
        if (move.mends ? trouble === 0 : !friend.standing) continue;
        const appraisal = player.appraiser.of(move, friend === self ? undefined : friend.kind, edge, trouble);
        const gain =
          appraisal.each +
          appraisal.eachGuard * exposureOf(friend) +
          appraisal.own +
          appraisal.ownGuard * exposureOf(self);
        const value = move.leaves === undefined ? gain : gain * toCome;
        if (value > this.value) this.#take(move, value, friend, 0);
      }
    }
  }

  #take(move: Move, value: number, target: Fighter, circumstances: number): void {
    this.move = move;
    this.value = value;
    this.target = target;
    this.circumstances = circumstances;
  }
}
