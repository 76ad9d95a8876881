import { verdict } from "../../chance/story.ts";
import { cardTerm, isJoker } from "../../systems/swade/cards.ts";
import { drawActionCard, needsShuffle, ONE_CARD } from "../../systems/swade/initiative.ts";
import type { Stage } from "../steps/stage.ts";
import { Deck } from "./deck.ts";
import { type FightPlan, MOST_ROUNDS } from "./encounter.ts";
import type { Fighter, Group, Side } from "./fighter.ts";
import type { Troupe } from "./troupe.ts";

const BEFORE_ANY_CARD = 1000;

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
  /** The rank of the card that is acting. */
  rankActing = 0;
  #sidesLeft = 0;
  readonly #order: Group[] = [];
  #jokerDealt = false;

  constructor(troupe: Troupe, plan: FightPlan) {
    this.troupe = troupe;
    this.stage = troupe.stage;
    this.plan = plan;
    this.deck = new Deck(troupe.stage.draw);
  }

  get over(): boolean {
    return this.#sidesLeft < 2;
  }

  /** Plays from the fighters' present states, and gives the place of the side that wins, or −1 for a draw. */
  play(): number {
    this.#begin();
    this.#playRounds();
    const winner = this.#sidesLeft === 1 ? this.sides.findIndex(isLeft) : -1;
    this.stage.story?.tell(
      verdict(winner < 0 ? "The fight is a draw" : `${this.sides[winner]?.plan.name}: the last side standing`),
    );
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
    const { sides, groups, fighters } = this;
    this.round = 0;
    this.#sidesLeft = 0;
    this.#jokerDealt = true;
    for (let place = 0; place < sides.length; place++) (sides[place] as Side).left = 0;
    for (let place = 0; place < groups.length; place++) {
      const group = groups[place] as Group;
      let standing = 0;
      for (let member = 0; member < group.fighters.length; member++)
        standing += Number((group.fighters[member] as Fighter).takeTheField());
      group.standing = standing;
      group.heldJoker = false;
      if (standing > 0) this.count(group.side, standing);
    }
    if (this.#eventful) for (const happening of this.happenings) happening.beforeFight?.();
    for (let place = 0; place < fighters.length; place++)
      (fighters[place] as Fighter).tactics.prepare(fighters[place] as Fighter);
  }

  get #eventful(): boolean {
    return this.happenings.length > 0 || this.stage.story !== undefined;
  }

  #playRounds(): void {
    const order = this.#order;
    const eventful = this.#eventful;
    while (this.#sidesLeft > 1 && this.round < MOST_ROUNDS) {
      this.round++;
      this.rankActing = BEFORE_ANY_CARD;
      if (eventful) this.#openRound();
      const heldJoker = this.#jokerDealt;
      const dealt = this.#deal();
      if (eventful)
        this.stage.story?.tell(
          order.slice(0, dealt).map((group, place) => [place > 0 && ",", group.title, cardTerm(group.card)]),
        );
      if (heldJoker || this.#jokerDealt)
        for (let place = 0; place < dealt; place++) this.#takeCard(order[place] as Group);
      for (let place = 0; place < dealt; place++) {
        const { fighters, rank } = order[place] as Group;
        this.rankActing = rank;
        for (let member = 0; member < fighters.length; member++) {
          const fighter = fighters[member] as Fighter;
          if (!fighter.standing) continue;
          fighter.tactics.takeTurn(fighter);
          if (this.#sidesLeft < 2) return;
        }
      }
      if (eventful) for (const happening of this.happenings) happening.afterRound?.();
    }
  }

  #openRound(): void {
    this.stage.story?.tell(verdict(`Round ${this.round}`));
    for (const happening of this.happenings) happening.beforeRound?.(this.round);
  }

  /** Deals to each group with a figure standing, puts them in order, and gives how many there are. */
  #deal(): number {
    const { deck, groups } = this;
    const order = this.#order;
    const needed = deck.left < groups.length ? groups.filter(isStanding).length : 0;
    if (needsShuffle(this.#jokerDealt, deck.left, needed)) deck.shuffle();
    let dealt = 0;
    let joker = false;
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index] as Group;
      if (group.standing === 0 || group.precedence < 0) continue;
      const card = group.habit === ONE_CARD ? deck.draw() : drawActionCard(deck, group.habit);
      const rank = card + group.precedence;
      group.card = card;
      group.rank = rank;
      joker ||= isJoker(card);
      let place = dealt++;
      for (; place > 0 && (order[place - 1] as Group).rank < rank; place--) order[place] = order[place - 1] as Group;
      order[place] = group;
    }
    this.#jokerDealt = joker;
    return dealt;
  }

  #takeCard(group: Group): void {
    const joker = isJoker(group.card);
    if (!joker && !group.heldJoker) return;
    group.heldJoker = joker;
    for (const fighter of group.fighters) {
      if (!fighter.standing && !fighter.known.joker) continue;
      (joker ? fighter.kind.takeJoker : fighter.kind.takeOtherCard).take(fighter, fighter);
      this.review(fighter);
    }
    if (joker) for (const happening of this.happenings) happening.onJoker?.(group.side);
  }
}

const isStanding = (group: Group): boolean => group.standing > 0;
const isLeft = (side: Side): boolean => side.left > 0;
