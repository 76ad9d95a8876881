import type { View } from "./double.ts";
import type { Piece } from "./piece.ts";
import type { Deeds } from "./stage.ts";
import type { Step } from "./step.ts";
import { Table } from "./table.ts";

/** How a stretch once went, which is enough to bring the rule to the same point again. */
export interface Replay {
  readonly views: readonly View[];
  readonly draw: number;
  /** What the step or summed part after it gave. Absent if the rule is still inside that part. */
  readonly gave?: { readonly result: unknown };
}

/** One way that a stretch goes, and where the rule goes from there: on, into a step, or to its end with a result. */
export interface Entry extends Deeds {
  readonly next: Stretch | undefined;
  readonly inner: Inner | undefined;
  readonly result: unknown;
}

/** A rule from its start, or from an edge of a step or summed part inside it, to the next such edge or its end. */
export class Stretch extends Table<Entry> {
  readonly earlier: readonly Replay[];
  /** The summed parts that it lies in, outermost first. */
  readonly within: readonly Fork[];

  constructor(earlier: readonly Replay[], within: readonly Fork[] = []) {
    super();
    this.earlier = earlier;
    this.within = within;
  }
}

/** What a rule does after each result of a step or a summed part. */
export class Fork {
  readonly #from: Stretch;
  readonly #replay: Replay;
  readonly #after = new Map<unknown, Stretch>();

  constructor(from: Stretch, replay: Replay) {
    this.#from = from;
    this.#replay = replay;
  }

  inside(): Stretch {
    return new Stretch([...this.#from.earlier, this.#replay], [...this.#from.within, this]);
  }

  after(result: unknown): Stretch {
    let stretch = this.#after.get(result);
    if (stretch === undefined) {
      stretch = new Stretch([...this.#from.earlier, { ...this.#replay, gave: { result } }], this.#from.within);
      this.#after.set(result, stretch);
    }
    return stretch;
  }
}

/** A step inside a rule. */
export class Inner {
  readonly #step: Step<unknown>;
  /** The outer roles that it is cast from; all of them in order, when absent. */
  readonly #roles: readonly number[] | undefined;
  readonly #fork: Fork;

  constructor(step: Step<unknown>, roles: readonly number[] | undefined, fork: Fork) {
    this.#step = step;
    this.#roles = roles;
    this.#fork = fork;
  }

  take(cast: readonly Piece[]): Stretch {
    return this.#fork.after(this.#step.carryOn(this.#roles?.map((role) => cast[role] as Piece) ?? cast));
  }
}
