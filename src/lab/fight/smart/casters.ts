import { keepFocus, lapsePowers } from "../../../systems/swade/powers/active.ts";
import { Step } from "../../steps/step.ts";
import type { Fight } from "../fight.ts";
import type { Fighter } from "../fighter.ts";

/** Keeps each figure in line with the powers that its casters still have going. */
export class Casters {
  readonly #fight: Fight;
  /** By fighter, how many powers it had going when it was last settled. */
  readonly #going: number[] = [];
  readonly #focus: Step[] = [];

  constructor(fight: Fight) {
    this.#fight = fight;
  }

  forget(): void {
    for (const { index, effects } of this.#fight.fighters) this.#going[index] = effects.powers.length;
  }

  /** Call it after anything that may have hurt a caster or ended a power. */
  settle(caster: Fighter): void {
    const before = this.#going[caster.index] as number;
    if (before === 0 && caster.effects.powers.length === 0) return;
    const { troupe, stage, fighters } = this.#fight;
    this.#focus[caster.index] ??= troupe.keep(`focus ${caster.kind.id}`, () => new Step(stage, keepFocus));
    this.#focus[caster.index]?.take([caster]);
    this.#going[caster.index] = caster.effects.powers.length;
    if (caster.effects.powers.length >= before) return;
    for (const other of fighters)
      if (other.effects.lasting.some(({ from }) => from?.caster === caster.id))
        troupe.take("lapse", [caster, other], lapsePowers);
  }
}
