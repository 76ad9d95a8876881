import { usualChoices } from "../../../chance/choices.ts";
import { mean } from "../../../chance/distribution.ts";
import { clamp } from "../../../chance/lists.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { step } from "../../../rulebook/step.ts";
import type { Act } from "../../../systems/swade/actions/action.ts";
import { attackAction } from "../../../systems/swade/actions/attack.ts";
import { Figure } from "../../../systems/swade/figure.ts";
import type { Sheet, Weapon } from "../../../systems/swade/sheet.ts";
import { plainSheet } from "../../../systems/swade/stand-in.ts";
import { freshState, type State } from "../../../systems/swade/state.ts";
import { isMelee } from "../../../systems/swade/weapons.ts";
import { woundsCarried } from "../../../systems/swade/wounds.ts";
import { Solver } from "../../steps/solver.ts";
import type { Kind } from "../troupe.ts";
import { blowOf, shotOf } from "./weapons.ts";

const SWORD: Weapon = { name: "Sword", damage: "Str+d8" };
const GUN: Weapon = { name: "Gun", damage: "2d6+1", range: [12, 24, 48] };

/** Everyone is measured against a common soldier, who is worth 1. */
const SOLDIER: Sheet = plainSheet("Soldier", {
  skills: { Fighting: "d6", Shooting: "d6" },
  toughness: 6,
  weapons: [SWORD, GUN],
});

/** A choice does not turn on anything less likely than this. */
const SLIGHT = 0.002;

/** What Bennies add to a Wild Card's life, which is otherwise measured without them. */
const WILD_CARD_LIFE = 1.5;

/** The share of a fight for which each lasts: a condition, an effect on a foe that may shake it off, and one on a friend. */
const SPAN = { condition: 0.3, curse: 0.4, blessing: 0.7 };

/** The least harm that anyone is taken to do, and a caster, who need not lean on a weapon. */
const [FEEBLE, CASTING] = [0.05, 0.45];

/** What conditions multiply a figure's harm and its life by. */
const [DISTRACTED, VULNERABLE] = [0.55, 0.65];

const attack = step((use, act: Act) => void attackAction.run(use, act as Parameters<typeof attackAction.run>[1]));

/** How much of a figure is left to fight, from 1 when it is unhurt to 0 when it is down. */
export function healthOf(state: State, carried: number): number {
  if (state.incapacitated) return state.bleeding ? -0.25 : 0;
  const stopped =
    state.stunned || state.grip === "bound" ? 0.5 : state.shaken ? 0.3 : state.grip === "entangled" ? 0.15 : 0;
  return (
    1 -
    (0.85 * state.wounds) / (carried + 1) -
    0.12 * state.fatigue -
    stopped / Math.sqrt(carried + 1) +
    0.1 * state.bennies
  );
}

/** What a change does to a figure's worth: to its health, to the harm that it deals, and to how well it is guarded. */
export interface Shift {
  readonly health: number;
  readonly guard: number;
}

interface Might {
  /** The share of a soldier that it removes in a turn. */
  readonly harm: number;
  /** The turns that a soldier needs to bring it down. */
  readonly life: number;
}

/**
 * What figures are worth, in soldiers: the square root of the harm that one deals times the turns that it lasts, each
 * from the rules' exact odds. It guides choices only, and no result depends on its being right.
 */
export class Worth {
  readonly solver = new Solver(usualChoices, SLIGHT);
  readonly #rules: Rules;
  readonly #mights = new Map<string, Might>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** A figure to try things on. Those of one kind and role share what the solver has learnt. */
  figure({ id, sheet }: Pick<Kind, "id" | "sheet">, role: string, state?: Partial<State>): Figure {
    return new Figure({ id: `${role} ${id}`, name: sheet.name }, sheet, freshState(state), this.#rules);
  }

  of(kind: Kind): number {
    const [own, soldier] = [this.#might(kind, []), this.#might({ id: -1, sheet: SOLDIER }, [])];
    const life = own.life * (kind.sheet.wildCard ? WILD_CARD_LIFE : 1);
    return Math.sqrt((own.harm * life) / (soldier.harm * soldier.life));
  }

  /** As a share of the figure's worth. */
  shift(kind: Kind, before: State, changes: Partial<State>): Shift {
    const after = { ...before, ...changes };
    const carried = woundsCarried(kind.figure);
    let health = healthOf(after, carried) - healthOf(before, carried);
    if (after.incapacitated) return { health, guard: 0 };
    const gained = (ratio: number, span: number): number => (Math.sqrt(ratio) - 1) * span;
    const became = (field: "distracted" | "vulnerable"): number => Math.sign(after[field]) - Math.sign(before[field]);
    health += became("distracted") * gained(DISTRACTED, SPAN.condition);
    let guard = became("vulnerable") * gained(VULNERABLE, SPAN.condition);
    if (after.lasting.length > before.lasting.length) {
      const [plain, under] = [this.#might(kind, []), this.#might(kind, after.lasting)];
      const turns = Math.max(0, ...Object.values(after.countdown));
      const span = (ratio: number): number => Math.min(ratio > 1 ? SPAN.blessing : SPAN.curse, turns / 5 || 1);
      health += gained(under.harm / plain.harm, span(under.harm / plain.harm));
      guard += gained(under.life / plain.life, span(under.life / plain.life));
    }
    return { health, guard };
  }

  #might(kind: Pick<Kind, "id" | "sheet">, lasting: State["lasting"]): Might {
    const key = `${kind.id} ${JSON.stringify(lasting.map(({ rules }) => rules))}`;
    let might = this.#mights.get(key);
    if (!might) {
      const self = this.figure(kind, "self", { lasting });
      const soldier = this.figure({ id: -1, sheet: SOLDIER }, "other");
      const arms = [blowOf(self), shotOf(self)].flatMap((weapon) => weapon ?? []);
      const harm = Math.max(
        kind.sheet.powers.length > 0 ? CASTING : FEEBLE,
        ...arms.map((weapon) => this.#harm(self, soldier, weapon)),
      );
      const suffered = (this.#harm(soldier, self, SWORD) + this.#harm(soldier, self, GUN)) / 2;
      might = { harm, life: clamp(1 / suffered, 1, 200) };
      this.#mights.set(key, might);
    }
    return might;
  }

  #harm(actor: Figure, target: Figure, weapon: Weapon): number {
    const options = { weapon: weapon.name, gangUp: 0, cover: 0, range: isMelee(weapon) ? undefined : "short" };
    const carried = woundsCarried(target);
    const upshots = this.solver.upshots(attack, { actor, targets: [target], options, modifiers: [] });
    return mean(upshots, ({ changes }) => 1 - healthOf({ ...target.state, ...changes[1] }, carried));
  }
}
