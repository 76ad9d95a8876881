import type { FaceFact } from "./chance.ts";
import { successesOf, type Target } from "./target.ts";

export type TraitFact = FaceFact | "total";

/** The dice of a trait roll and what is wanted of them: all that its odds depend on. */
export interface TraitPool {
  readonly sides: number;
  /** How many trait dice; more than one for Rate of Fire and the like. */
  readonly count: number;
  /** The Wild Die's sides, or 0 for none. */
  readonly wildDie: number;
  readonly modifier: number;
  readonly target: Target;
  readonly observe: readonly TraitFact[];
  readonly totalsFrom?: number;
  readonly totalsTo?: number;
}

/** What a trait roll's dice showed, before any rule is applied. */
export interface TraitFaces {
  /** The totals of the dice that are kept, best first, without modifiers. */
  readonly kept: readonly number[];
  readonly aces: number;
  readonly ones: number;
  readonly twos: number;
  /** The Wild Die, or the d6 that follows an Extra's lone 1, showed 1. */
  readonly otherOne: boolean;
}

export const needsConfirming = ({ count, wildDie }: TraitPool, ones: number): boolean =>
  count === 1 && !wildDie && ones === 1;

function isCriticalFailure(pool: TraitPool, { ones, otherOne }: TraitFaces): boolean {
  if (pool.wildDie || needsConfirming(pool, ones)) return otherOne && ones + 1 > (pool.count + 1) / 2;
  return ones > pool.count / 2;
}

/** A trait roll's result. It holds only the facts that the roll declared, so odds never lose one that a rule reads. */
export class TraitResult {
  readonly criticalFailure: boolean;
  /** The successes of each kept die, best first. */
  readonly results: readonly number[];
  readonly observed: Readonly<Partial<Record<TraitFact, number>>>;

  constructor(pool: TraitPool, faces: TraitFaces) {
    const critical = isCriticalFailure(pool, faces);
    const { observe, modifier, target } = pool;
    const best = (faces.kept[0] as number) + modifier;
    const observed: Partial<Record<TraitFact, number>> = observe.includes("total") ? { total: best } : {};
    for (const fact of observe) if (fact !== "total") observed[fact] = faces[fact];
    this.criticalFailure = critical;
    this.results =
      pool.count === 1
        ? [critical ? 0 : successesOf(best, target)]
        : faces.kept.map((natural) => (critical ? 0 : successesOf(natural + modifier, target)));
    this.observed = observed;
  }

  get successes(): number {
    return this.results[0] ?? 0;
  }

  get hits(): number {
    return this.results.filter((successes) => successes > 0).length;
  }

  /** The best die with its modifiers. */
  get total(): number {
    return this.observed.total ?? this.#fact("total");
  }

  /** How many trait dice Aced. The Wild Die is not counted, here or in `ones` and `twos`. */
  get aces(): number {
    return this.#fact("aces");
  }

  get ones(): number {
    return this.#fact("ones");
  }

  get twos(): number {
    return this.#fact("twos");
  }

  #fact(fact: TraitFact): number {
    const value = this.observed[fact];
    if (value === undefined)
      throw new Error(`A rule read "${fact}" from a trait roll that did not declare it in observe`);
    return value;
  }
}
