import { proneAction } from "../../../systems/swade/actions/stances.ts";
import { escapeAction } from "../../../systems/swade/actions/wrestling.ts";
import { firstStrike } from "../../../systems/swade/features/reactions.ts";
import { buyPoints } from "../../../systems/swade/powers/actions.ts";
import { COVER, type Habits, USUAL_DISTANCE } from "../encounter.ts";
import type { Fight } from "../fight.ts";
import type { Fighter, Tactics } from "../fighter.ts";
import { lightOf } from "../plain-tactics.ts";
import type { Casters } from "./casters.ts";
import { Choice } from "./choice.ts";
import { Player, takeAllowed } from "./player.ts";
import { blowOn, chooseFoe, distanceBetween, hasRoom, isEngaged, othersWith } from "./targets.ts";
import { Worth } from "./worth.ts";

/** Those who would rather shoot start this far behind the rest, in inches. */
const BACK_LINE = 2;
const STANDING_UP = 2;

/** A further action has to be clearly better, as its target may be gone by then. */
const FURTHER_ACTION = 0.85;

/** In soldiers. */
const FEEBLE_BLOW = 0.1;

const canAct = ({ standing, known: { state } }: Fighter): boolean => standing && !state.shaken && !state.stunned;

/** Plays as a sensible player would: each turn it weighs every move that it knows by the rules' own odds. */
export class SmartTactics implements Tactics {
  readonly #fight: Fight;
  readonly #casters: Casters;
  readonly #distance: number;
  readonly #players: Player[] = [];
  readonly #choice: Choice;
  readonly #alone: Fighter[] = [];
  readonly #pair: Fighter[] = [];
  #moved = false;

  constructor(fight: Fight, casters: Casters, distance: number) {
    this.#fight = fight;
    this.#casters = casters;
    this.#distance = distance;
    this.#choice = fight.troupe.keep("choice", () => new Choice());
  }

  /** Gets to know everyone, once they are all mustered. */
  meet(): void {
    const { troupe, stage, plan, fighters } = this.#fight;
    const worth = troupe.keep("worth", () => new Worth(stage.rules));
    for (const fighter of fighters) {
      const { kind } = fighter;
      fighter.worth = troupe.keep(`worth ${kind.id}`, () => worth.of(kind));
      if (!kind.habits) continue;
      const player = troupe.keep(
        `player ${kind.id} ${plan.light}`,
        () => new Player(kind, kind.habits as Habits, stage, worth, lightOf(plan.light)),
      );
      this.#players[fighter.index] = player;
      fighter.atBack = this.#distance > 0 && player.shooter;
    }
  }

  prepare(self: Fighter): void {
    const back = self.atBack ? BACK_LINE : 0;
    self.position = self.side === this.#fight.sides[0] ? -back : this.#distance + back;
    self.cover = COVER[self.side.plan.cover];
  }

  takeTurn(self: Fighter): void {
    const player = this.#players[self.index] as Player;
    this.#alone[0] = self;
    this.#casters.settle(self);
    player.startTurn.take(this.#alone);
    this.#review(self);
    if (canAct(self)) this.#play(player, self);
    if (!self.standing) return;
    player.endTurn.take(this.#alone);
    this.#review(self);
  }

  #play(player: Player, self: Fighter): void {
    this.#moved = false;
    const { grip } = self.known.state;
    if (grip === "bound" || (grip === "entangled" && !isEngaged(self) && !self.atBack)) {
      this.#fight.troupe.take("escape", [self], (use, figure) => takeAllowed(use, escapeAction, figure));
      return;
    }
    const prone = self.known.state.prone;
    if (prone) this.#fight.troupe.take("stand", [self], (use, figure) => takeAllowed(use, proneAction, figure));
    let foe = chooseFoe(player, self);
    if (foe === undefined) return;
    this.#choice.round++;
    if (player.needsPoints(self))
      this.#fight.troupe.take("buy points", [self], (use, figure) => takeAllowed(use, buyPoints, figure));
    if (self.attackers > 0) self.engage(foe);
    else if (self.target !== foe) this.#approach(player, self, foe, prone ? STANDING_UP : 0);
    if (player.free.length > 0 && canAct(self)) this.#act(player, self, foe, 0, true);
    if (!canAct(self) || !foe.standing) return;

    const actions = this.#countActions(player, self, foe);
    if (actions > 1) player.declare[actions]?.take(this.#alone);
    for (let left = actions; left > 0 && foe !== undefined && canAct(self) && !this.#fight.over; left--) {
      if (!this.#act(player, self, foe, (actions - 1) * player.actionPenalty, false)) return;
      if (left === 1 || foe.standing) continue;
      foe = chooseFoe(player, self);
      if (foe !== undefined && distanceBetween(self, foe) <= 1 && hasRoom(foe)) this.#engage(self, foe);
    }
  }

  #weigh(player: Player, self: Fighter, foe: Fighter, penalty: number, free: boolean): number {
    const choice = this.#choice;
    choice.clear();
    choice.weighOnFoe(player, free ? player.free : player.onFoes, self, foe, penalty, this.#moved);
    if (free || player.onFriends.length > 0)
      choice.weighOnFriends(player, free ? player.free : player.onFriends, self, penalty);
    return choice.value;
  }

  #countActions(player: Player, self: Fighter, foe: Fighter): number {
    // Without a Wild Die, the penalty costs more than a second try brings back, unless a Joker pays for it.
    if (!self.sheet.wildCard && !self.known.joker) return 1;
    let most = 0;
    let count = 1;
    for (let actions = 1; actions <= player.mostActions && count >= actions - 1; actions++) {
      const value =
        this.#weigh(player, self, foe, (actions - 1) * player.actionPenalty, false) *
        (1 + (actions - 1) * FURTHER_ACTION);
      if (value <= most || (actions > 1 && this.#choice.move?.readies)) break;
      most = value;
      count = actions;
    }
    return count;
  }

  /** Takes the best move that the rules allow, and says whether there was one. */
  #act(player: Player, self: Fighter, foe: Fighter, penalty: number, free: boolean): boolean {
    const choice = this.#choice;
    while (this.#weigh(player, self, foe, penalty, free) > 0) {
      const { move, target = self } = choice;
      if (move === undefined) break;
      const cast = move.targets > 1 ? [self, target] : target === self ? this.#alone : this.#pair;
      this.#pair[0] = self;
      this.#pair[1] = target;
      if (move.targets > 1) othersWith(self, target, move, cast);
      if (player.attempt(move, cast, choice.circumstances)) {
        // Breath and the like comes once a turn.
        if (move.area && move.weapon?.natural) move.barredIn = choice.round;
        if (move.aim === "ally" && move.reach <= 1) self.position = target.position;
        for (const each of cast.length > 2 ? cast : this.#pair) this.#review(each);
        return true;
      }
      move.barredIn = choice.round;
    }
    return false;
  }

  /** Moves a figure that is not in melee: into it, nearer, or not at all. */
  #approach(player: Player, self: Fighter, foe: Fighter, spent: number): void {
    self.engage(undefined);
    if (self.known.state.grip === "entangled") return;
    const now = this.#weigh(player, self, foe, 0, false);
    const shoots = now > 0 && this.#choice.move?.hinders === false;
    const gap = distanceBetween(self, foe) - 1;
    const blow = hasRoom(foe) ? blowOn(player, foe) : 0;
    // A shooter with nothing to shoot joins a melee only if it can matter there.
    const idle = !shoots && (foe.attackers === 0 || blow > FEEBLE_BLOW || gap > USUAL_DISTANCE);
    const closes = player.shooter ? idle : !shoots || player.habits.fights === "melee" || blow > now;
    // A shooter in the open walks in until the range is good, unless the foe is coming anyway.
    if (!closes && (self.cover > 0 || this.#choice.circumstances % 3 === 0 || !foe.atBack)) return;
    let inches = gap <= 0 ? 0 : player.pace.take(this.#alone, 0) - spent;
    if (closes && inches < gap && inches > 0 && (!shoots || now < blow / 2))
      inches = player.run.take(this.#alone) - spent;
    const arrives = closes && inches >= gap && hasRoom(foe);
    inches = Math.max(0, Math.min(inches, arrives ? gap : gap - BACK_LINE));
    if (inches > 0) {
      self.position += Math.sign(foe.position - self.position) * inches;
      self.cover = 0;
      this.#moved = true;
      this.#fight.stage.story?.tell(self, `moves ${inches}″ ${arrives ? "into melee with" : "towards"}`, foe);
    }
    if (arrives) this.#engage(self, foe);
  }

  #engage(self: Fighter, foe: Fighter): void {
    const adjacent = foe.target === self;
    self.engage(foe);
    if (adjacent || !this.#players[foe.index]?.strikesFirst) return;
    this.#fight.troupe.take("first strike", [foe, self], firstStrike);
    this.#review(self);
    this.#review(foe);
  }

  #review(fighter: Fighter): void {
    this.#casters.settle(fighter);
    this.#fight.review(fighter);
  }
}
