import type { Use } from "../../chance/chance.ts";
import { step } from "../../rulebook/step.ts";
import { type Act, takeAction, whyNot } from "../../systems/swade/actions/action.ts";
import { attackAction } from "../../systems/swade/actions/attack.ts";
import type { AttackOptions } from "../../systems/swade/attacks/options.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import type { Light } from "../../systems/swade/light.ts";
import { endTurn, startTurn } from "../../systems/swade/turn.ts";
import { QuickStep } from "../steps/quick-step.ts";
import type { CastRule } from "../steps/step.ts";
import type { FightPlan } from "./encounter.ts";
import type { Fight } from "./fight.ts";
import type { Fighter, Tactics } from "./fighter.ts";

const MOST_GANG_UP = 20;

const [begin, finish] = [step(startTurn), step(endTurn)];
export const strike = step((use, act: Act) => void (whyNot(attackAction, act) ?? takeAction(use, attackAction, act)));

export const lightOf = (light: FightPlan["light"]): Light | undefined => (light === "normal" ? undefined : light);

export const plainAttack = (gangUp: number, light: FightPlan["light"]): AttackOptions => ({
  gangUp,
  cover: 0,
  light: lightOf(light),
});

/** A whole turn under plain tactics: recover, then attack once with the first melee weapon. */
function plainTurn(options: AttackOptions): CastRule<void> {
  return (use: Use, actor: Figure, target: Figure) => {
    begin(use, actor);
    strike(use, { actor, targets: [target], options, modifiers: [] });
    finish(use, actor);
  };
}

/** The standing foe with the fewest attackers, and the first listed on a tie. */
function leastAttacked(foes: readonly Fighter[]): Fighter | undefined {
  let best: Fighter | undefined;
  let fewest = Number.MAX_SAFE_INTEGER;
  for (const foe of foes) {
    if (!foe.standing || foe.attackers >= fewest) continue;
    if (foe.attackers === 0) return foe;
    best = foe;
    fewest = foe.attackers;
  }
  return best;
}

/** A fixed policy, so that results can be checked by other means. */
export class PlainTactics implements Tactics {
  readonly #fight: Fight;
  /** By the attacker's kind, the target's kind and the Gang Up. */
  readonly #turns: QuickStep[][][];

  constructor(fight: Fight) {
    this.#fight = fight;
    this.#turns = fight.troupe.keep(`plain turns ${fight.plan.light}`, () => []);
  }

  prepare(fighter: Fighter): void {
    if (fighter.standing) this.#chooseTarget(fighter);
  }

  takeTurn(fighter: Fighter): void {
    const target = fighter.target?.standing ? fighter.target : this.#chooseTarget(fighter);
    if (target === undefined) return;
    const { turns } = fighter;
    const gangUp = target.attackers - 1;
    if (!(turns[gangUp] ?? this.#newTurn(turns, gangUp)).take(fighter, target)) return;
    this.#fight.review(target);
    this.#fight.review(fighter);
  }

  #chooseTarget(fighter: Fighter): Fighter | undefined {
    const target = leastAttacked(fighter.side.foes);
    fighter.engage(target);
    if (target === undefined) return undefined;
    this.#turns[fighter.kind.id] ??= [];
    const byTarget = this.#turns[fighter.kind.id] as QuickStep[][];
    byTarget[target.kind.id] ??= [];
    fighter.turns = byTarget[target.kind.id] as QuickStep[];
    return target;
  }

  #newTurn(turns: QuickStep[], gangUp: number): QuickStep {
    const counted = Math.min(gangUp, MOST_GANG_UP);
    turns[gangUp] = turns[counted] ??= new QuickStep(
      this.#fight.stage,
      plainTurn(plainAttack(counted, this.#fight.plan.light)),
    );
    return turns[gangUp];
  }
}
