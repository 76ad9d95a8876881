import type { Part } from "../../chance/story.ts";
import type { CardHabit } from "../../systems/swade/initiative.ts";
import type { State } from "../../systems/swade/state.ts";
import { Piece } from "../steps/piece.ts";
import type { QuickStep } from "../steps/quick-step.ts";
import type { Stage } from "../steps/stage.ts";
import { type Member, memberName, type SidePlan } from "./encounter.ts";
import type { Kind } from "./troupe.ts";

/** How the figures of a side use their turns. */
export interface Tactics {
  /** Called for each figure, in listed order, before the first round. */
  prepare(fighter: Fighter): void;
  takeTurn(fighter: Fighter): void;
}

export class Side {
  readonly plan: SidePlan;
  readonly tactics: Tactics;
  readonly fighters: Fighter[] = [];
  /** Everyone on another side, in listed order. */
  foes: readonly Fighter[] = [];
  /** Those standing or yet to arrive. */
  left = 0;
  rivals: readonly Side[] = [];

  constructor(plan: SidePlan, tactics: Tactics) {
    this.plan = plan;
    this.tactics = tactics;
  }

  get foesLeft(): number {
    let left = 0;
    for (const rival of this.rivals) left += rival.left;
    return left;
  }
}

/** One `members` entry, whose figures share a card. */
export class Group {
  readonly side: Side;
  readonly member: Member;
  readonly habit: CardHabit;
  readonly fighters: Fighter[] = [];
  standing = 0;
  card = 0;
  rank = 0;
  heldJoker = false;
  /** Added to its card when the order is set. Below 0, it is not dealt in. */
  precedence = 0;

  constructor(side: Side, member: Member, habit: CardHabit) {
    this.side = side;
    this.member = member;
    this.habit = habit;
  }

  get title(): Part {
    return this.member.count > 1 ? `${memberName(this.member)} ×${this.standing}` : this.fighters[0];
  }
}

export class Fighter extends Piece {
  readonly kind: Kind;
  readonly side: Side;
  readonly group: Group;
  readonly tactics: Tactics;
  /** Its place on its side. */
  readonly rank: number;
  readonly start: State;
  readonly #startIds: readonly [number, number];
  /** Its supplies at the start, by the stage's number for each. */
  readonly #startSpent: number[] = [];
  /** On the field and not Incapacitated. */
  standing = false;
  /** It has not arrived yet, or has fled. */
  away = false;
  fled = false;
  /** It has been Incapacitated at some time in this trial. */
  fell = false;
  /** Whom it is fighting in melee. */
  target: Fighter | undefined = undefined;
  /** Under plain tactics, its turns against that target, by the Gang Up. */
  turns: QuickStep[] = [];
  /** The standing figures whose target it is. */
  attackers = 0;
  /** Inches along the line between the sides. */
  position = 0;
  /** The penalty to shots at it. */
  cover = 0;
  /** In soldiers, as smart tactics see it. */
  worth = 1;
  /** It would rather shoot, and so stays behind the rest. */
  atBack = false;
  drops = 0;
  deaths = 0;
  flights = 0;

  constructor(index: number, name: string, kind: Kind, side: Side, group: Group, stage: Stage, start: State) {
    super(index, name, group.member.sheet, kind.id, stage);
    this.kind = kind;
    this.side = side;
    this.group = group;
    this.tactics = side.tactics;
    this.start = start;
    this.#startIds = [stage.states.of(start), stage.effects.of(start)];
    for (const [supply, amount] of Object.entries(start.spent)) this.#startSpent[stage.supply(supply)] = amount;
    this.rank = side.fighters.length;
  }

  /** Makes it ready for a new trial. */
  reset(): void {
    this.stateId = this.#startIds[0];
    this.effectsId = this.#startIds[1];
    this.fell = this.fled = false;
    for (let supply = Math.max(this.spent.length, this.#startSpent.length); supply-- > 0; )
      this.spent[supply] = this.#startSpent[supply] ?? 0;
  }

  /** Starts a fight in whatever state it is in, and says whether it stands. */
  takeTheField(): boolean {
    this.away = false;
    this.target = undefined;
    this.attackers = 0;
    this.standing = !this.known.down;
    return this.standing;
  }

  /** Takes up where the same figure left off in an earlier fight. */
  resume(earlier: Fighter): void {
    this.stateId = earlier.stateId;
    this.effectsId = earlier.effectsId;
    this.fell = earlier.fell;
    this.fled = false;
    this.spent.length = 0;
    this.spent.push(...earlier.spent);
  }

  /** Adds how this trial has ended for it to its totals. */
  countFate(): void {
    this.drops += Number(this.fell);
    this.deaths += Number(this.known.dead);
    this.flights += Number(this.fled);
  }

  forgetTotals(): void {
    this.drops = this.deaths = this.flights = this.woundsTaken = this.woundsDealt = this.benniesSpent = 0;
    this.used.fill(0);
  }

  engage(target: Fighter | undefined): void {
    if (this.target !== undefined) this.target.attackers--;
    if (target !== undefined) target.attackers++;
    this.target = target;
  }
}
