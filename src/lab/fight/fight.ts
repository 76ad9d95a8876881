import { cardTerm, isJoker } from "../../systems/swade/cards.ts";
import { drawActionCard, needsShuffle } from "../../systems/swade/initiative.ts";
import type { Stage } from "../steps/stage.ts";
import { Deck } from "./deck.ts";
import { type FightPlan, MOST_ROUNDS } from "./encounter.ts";
import type { Fighter, Group, Side } from "./fighter.ts";
import type { Troupe } from "./troupe.ts";

/** Something that happens around the turns, such as reinforcements arriving. A fight has only those that it needs. */
export interface Happening {
  duringRest?(): void;
  beforeFight?(): void;
  onFall?(fighter: Fighter): void;
  beforeRound?(round: number): void;
  onJoker?(side: Side): void;
  afterRound?(): void;
  afterFight?(): void;
}

/** The rounds of one fight, which can be played again and again. */
export class Fight {
  readonly troupe: Troupe;
  readonly stage: Stage;
  readonly plan: FightPlan;
  readonly deck: Deck;
  readonly sides: Side[] = [];
  readonly groups: Group[] = [];
  readonly fighters: Fighter[] = [];
  readonly happenings: Happening[] = [];
  round = 0;
  #sidesLeft = 0;
  readonly #order: Group[] = [];
  #jokerDealt = false;

  constructor(troupe: Troupe, plan: FightPlan) {
    this.troupe = troupe;
    this.stage = troupe.stage;
    this.plan = plan;
    this.deck = new Deck(troupe.stage);
  }

  get over(): boolean {
    return this.#sidesLeft < 2;
  }

  /** Plays from the fighters' present states, and gives the place of the side that wins, or −1 for a draw. */
  play(): number {
    this.#begin();
    while (this.#sidesLeft > 1 && this.round < MOST_ROUNDS) this.#playRound();
    const winner = this.#sidesLeft === 1 ? this.sides.findIndex(isLeft) : -1;
    this.stage.story?.tell(winner < 0 ? "The fight is a draw" : `${this.sides[winner]?.plan.name} win`);
    for (const happening of this.happenings) happening.afterFight?.();
    return winner;
  }

  /** Notes whether a fighter now stands. Call it after any step that may have felled or raised one. */
  review(fighter: Fighter): void {
    const standing = !fighter.known.down && !fighter.away;
    if (standing === fighter.standing) return;
    fighter.standing = standing;
    fighter.fell ||= fighter.known.down;
    fighter.engage(undefined);
    const change = standing ? 1 : -1;
    fighter.group.standing += change;
    this.count(fighter.side, change);
    if (fighter.known.down) for (const happening of this.happenings) happening.onFall?.(fighter);
  }

  /** Changes how many a side has left. */
  count(side: Side, change: number): void {
    if (side.left === 0) this.#sidesLeft++;
    side.left += change;
    if (side.left === 0) this.#sidesLeft--;
  }

  #begin(): void {
    this.round = 0;
    this.#sidesLeft = 0;
    this.#jokerDealt = true;
    for (const side of this.sides) side.left = 0;
    for (const group of this.groups) {
      group.standing = 0;
      group.heldJoker = false;
    }
    for (const fighter of this.fighters) {
      fighter.standing = false;
      fighter.away = false;
      fighter.target = undefined;
      fighter.attackers = 0;
      this.review(fighter);
    }
    for (const happening of this.happenings) happening.beforeFight?.();
    for (const fighter of this.fighters) fighter.side.tactics.prepare(fighter);
  }

  #playRound(): void {
    this.round++;
    this.stage.story?.tell(`Round ${this.round}`);
    for (const happening of this.happenings) happening.beforeRound?.(this.round);
    const dealt = this.#deal();
    for (let place = 0; place < dealt; place++) {
      const { fighters } = this.#order[place] as Group;
      for (let member = 0; member < fighters.length; member++) {
        const fighter = fighters[member] as Fighter;
        if (!fighter.standing) continue;
        fighter.side.tactics.takeTurn(fighter);
        if (this.#sidesLeft < 2) return;
      }
    }
    for (const happening of this.happenings) happening.afterRound?.();
  }

  /** Deals to each group with a figure standing, puts them in order, and gives how many there are. */
  #deal(): number {
    const { deck, groups } = this;
    const order = this.#order;
    let needed = 0;
    for (const group of groups) if (group.standing > 0) needed++;
    if (needsShuffle(this.#jokerDealt, deck.left, needed)) deck.shuffle();
    this.#jokerDealt = false;
    let dealt = 0;
    for (const group of groups) {
      if (group.standing === 0 || group.precedence < 0) continue;
      group.card = drawActionCard(deck, group.habit);
      const rank = group.card + group.precedence;
      group.rank = rank;
      let place = dealt++;
      for (; place > 0 && (order[place - 1] as Group).rank < rank; place--) order[place] = order[place - 1] as Group;
      order[place] = group;
    }
    this.stage.story?.tell(
      order
        .slice(0, dealt)
        .map(({ fighters: [first], member, card }, place) => [
          place > 0 && ",",
          member.count > 1 ? (member.name ?? member.sheet.name) : first,
          cardTerm(card),
        ]),
    );
    for (let place = 0; place < dealt; place++) {
      const group = order[place] as Group;
      if (group.heldJoker || isJoker(group.card)) this.#takeCard(group);
    }
    return dealt;
  }

  #takeCard(group: Group): void {
    const joker = isJoker(group.card);
    group.heldJoker = joker;
    this.#jokerDealt ||= joker;
    for (const fighter of group.fighters) {
      if (!fighter.standing && !fighter.known.joker) continue;
      (joker ? fighter.kind.takeJoker : fighter.kind.takeOtherCard).take(fighter, fighter);
      this.review(fighter);
    }
    if (joker) for (const happening of this.happenings) happening.onJoker?.((group.fighters[0] as Fighter).side);
  }
}

const isLeft = (side: Side): boolean => side.left > 0;
