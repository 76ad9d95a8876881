import type { Use } from "../../../chance/chance.ts";
import { each } from "../../../chance/distribution.ts";
import { at, clamp } from "../../../chance/lists.ts";
import type { StepRule } from "../../../rulebook/step.ts";
import { type Act, type Action, whyNot } from "../../../systems/swade/actions/action.ts";
import { attackAction } from "../../../systems/swade/actions/attack.ts";
import type { Light } from "../../../systems/swade/light.ts";
import type { State } from "../../../systems/swade/state.ts";
import type { Kind } from "../troupe.ts";
import { optionsOf } from "./circumstances.ts";
import type { Appraisal, Move } from "./move.ts";
import type { Worth } from "./worth.ts";

const [WORST_EDGE, BEST_EDGE] = [-10, 4];
const EDGES = 8;

/** Only attacks are solved for each modifier. Anything else is taken to gain and lose as a d8 against 4 does. */
const SCALES = {
  wildCard: [0.03, 0.07, 0.17, 0.3, 0.6, 1, 1.25, 1.35],
  extra: [0.03, 0.06, 0.13, 0.2, 0.55, 1, 1.4, 1.6],
};
const USELESS: Appraisal = { each: 0, eachGuard: 0, own: -1, ownGuard: 0 };

/** What ails a figure, as a small number: all that an appraisal sees of a friend's state. */
export const troubleOf = (state: Readonly<State>): number =>
  Math.min(3, state.wounds) |
  (Number(state.fatigue > 0) << 2) |
  (Number(state.shaken || state.stunned) << 3) |
  (Number(state.incapacitated) << 4) |
  (Number(state.bleeding) << 5);

const stateWith = (trouble: number): Partial<State> => ({
  wounds: trouble & 3,
  fatigue: (trouble >> 2) & 1,
  shaken: (trouble & 8) > 0,
  incapacitated: (trouble & 16) > 0,
  felled: (trouble & 16) > 0,
  bleeding: (trouble & 32) > 0,
});

const rehearsals = new WeakMap<Action, StepRule<Act, void>>();

function rehearsalOf(action: Action): StepRule<Act, void> {
  const rehearsal = rehearsals.get(action) ?? ((use: Use, act: Act): void => void action.run(use, act));
  rehearsals.set(action, rehearsal);
  return rehearsal;
}

/** Weighs one kind of figure's moves by their exact odds, once for each kind of target and rough situation. */
export class Appraiser {
  readonly #kind: Kind;
  readonly #worth: Worth;
  readonly #light: Light | undefined;

  constructor(kind: Kind, worth: Worth, light: Light | undefined) {
    this.#kind = kind;
    this.#worth = worth;
    this.#light = light;
  }

  /** `edge` is the sum of the modifiers to its roll. With no target, the move is on the figure itself. */
  of(move: Move, target: Kind | undefined, edge: number, trouble = 0): Appraisal {
    const level = (clamp(edge, WORST_EDGE, BEST_EDGE) - WORST_EDGE) >> 1;
    const place = target === undefined ? 0 : target.id + 1;
    const known = move.appraisals[place]?.[trouble * EDGES + level];
    if (known !== undefined) return known;
    const appraisal = this.#appraise(move, target, WORST_EDGE + 2 * level, trouble);
    move.appraisals[place] ??= [];
    move.appraisals[place][trouble * EDGES + level] = appraisal;
    return appraisal;
  }

  #appraise(move: Move, kind: Kind | undefined, edge: number, trouble: number): Appraisal {
    if (move.like) {
      const simple = this.of(move.like.move, kind, edge + move.like.modifier);
      return { ...simple, each: simple.each * move.like.times };
    }
    if (edge !== 0 && move.action !== attackAction) {
      const even = this.of(move, kind, 0, trouble);
      const scale = at(this.#kind.sheet.wildCard ? SCALES.wildCard : SCALES.extra, (edge - WORST_EDGE) / 2);
      return {
        each: even.each * scale,
        eachGuard: even.eachGuard * scale,
        own: even.own * Math.max(scale, Number(even.own < 0)),
        ownGuard: even.ownGuard * scale,
      };
    }
    if (move.pierces && !kind?.sheet.armor) return USELESS;
    const worth = this.#worth;
    const actor = worth.figure(this.#kind, "self", { bennies: 3, ...(kind ? {} : stateWith(trouble)) });
    const target = kind && worth.figure(kind, "other", stateWith(trouble));
    const act: Act = {
      actor,
      targets: move.action.targets === "none" ? [] : [target ?? actor],
      options: optionsOf(move, 0, this.#light),
      modifiers: [{ label: "", value: edge }],
    };
    if (whyNot(move.action, act)) return USELESS;
    const sign = move.aim === "foe" ? -1 : 1;
    const [mine, theirs] = [worth.of(this.#kind), kind ? sign * worth.of(kind) : 0];
    const total = { each: 0, eachGuard: 0, own: -move.price, ownGuard: 0 };
    each(worth.solver.upshots(rehearsalOf(move.action), act), ({ changes: [own = {}, other = {}] }, chance) => {
      const self = worth.shift(this.#kind, actor.state, own);
      total.own += chance * mine * self.health;
      total.ownGuard += chance * mine * self.guard;
      if (!kind || !target) return;
      const shift = worth.shift(kind, target.state, other);
      total.each += chance * theirs * shift.health;
      total.eachGuard += chance * theirs * shift.guard;
    });
    return total;
  }
}
