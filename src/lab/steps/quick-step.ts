import { nextDraw } from "../../chance/sample.ts";
import type { Draw } from "./draw.ts";
import type { Piece } from "./piece.ts";
import { type Shortcuts, STATES } from "./shortcuts.ts";
import type { Mention, Stage } from "./stage.ts";
import { type CastRule, Step } from "./step.ts";

/** A shortcut's bits: the two new states, what it cost the target, whether anyone is down, and which rules it met. */
const TARGET = 9;
const WOUNDS = 18;
const BENNIES = 21;
const DOWN = 1 << 23;
const MENTIONS = 24;
const FILED = 1 << 30;

const costTo = (piece: Piece): number => piece.woundsTaken + piece.benniesSpent;

/** A step that is taken so often, and between so few states, that it pays to look it up by the whole of both states. */
export class QuickStep {
  readonly #stage: Stage;
  readonly #step: Step<unknown>;
  readonly #draw: Draw;
  readonly #shortcuts: Shortcuts;
  readonly #mentions: (readonly Mention[])[] = [[]];
  #directory = 0;

  constructor(stage: Stage, rule: CastRule<unknown>) {
    this.#stage = stage;
    this.#step = new Step(stage, rule);
    this.#draw = stage.draw;
    this.#shortcuts = stage.shortcuts;
  }

  /** Gives whether either is down afterwards. For a step of one figure, the target is the actor. */
  take(actor: Piece, target: Piece): boolean {
    const draw = nextDraw(this.#draw.generator);
    const one = actor.stateId;
    const other = target.stateId;
    const shortcut =
      (one | other) < STATES && (actor.effectsId | target.effectsId) === 0
        ? this.#shortcuts.find(this.#directory, one, other, draw)
        : 0;
    if (shortcut === 0) return this.#takeLongWay(actor, target, draw);
    const wounds = (shortcut >> WOUNDS) & 7;
    actor.stateId = shortcut & (STATES - 1);
    actor.woundsDealt += wounds;
    target.stateId = (shortcut >> TARGET) & (STATES - 1);
    target.woundsTaken += wounds;
    target.benniesSpent += (shortcut >> BENNIES) & 3;
    if (shortcut >= FILED + (1 << MENTIONS))
      this.#stage.count(this.#mentions[(shortcut - FILED) >> MENTIONS] as Mention[]);
    return (shortcut & DOWN) !== 0;
  }

  #takeLongWay(actor: Piece, target: Piece, draw: number): boolean {
    const stage = this.#stage;
    const one = actor.stateId;
    const { stateId: other, woundsTaken, benniesSpent } = target;
    const cost = costTo(actor);
    const effects = actor.effectsId | target.effectsId;
    const heard: Mention[] = [];
    stage.heard = heard;
    this.#step.take([actor, target], draw);
    stage.heard = undefined;

    const down = actor.known.down || target.known.down;
    if (stage.method !== "tables" || !stage.draw.repeatable || costTo(actor) !== cost) return down;
    if ((effects | actor.effectsId | target.effectsId) !== 0) return down;
    const wounds = target.woundsTaken - woundsTaken;
    const bennies = target.benniesSpent - benniesSpent;
    const mentions = this.#numberOf(heard);
    if ((one | other | actor.stateId | target.stateId) >= STATES || wounds > 7 || bennies > 3 || mentions < 0)
      return down;
    const states = actor.stateId | (target.stateId << TARGET);
    const shortcut =
      FILED | (mentions << MENTIONS) | (down ? DOWN : 0) | (bennies << BENNIES) | (wounds << WOUNDS) | states;
    this.#directory ||= this.#shortcuts.directory();
    this.#shortcuts.add(this.#directory, one, other, stage.draw.range, shortcut);
    return down;
  }

  /** −1 if there is no room for another list. */
  #numberOf(heard: readonly Mention[]): number {
    const known = this.#mentions.findIndex(
      (list) => list.length === heard.length && list.every((each, place) => each === heard[place]),
    );
    return known >= 0 || this.#mentions.length === FILED >> MENTIONS ? known : this.#mentions.push(heard) - 1;
  }
}
