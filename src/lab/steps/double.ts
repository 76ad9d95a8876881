import type { Rules } from "../../rulebook/rules.ts";
import { Figure } from "../../systems/swade/figure.ts";
import { afterSpending, inTally, type State } from "../../systems/swade/state.ts";
import { FIELDS, type KnownStates, type Patch, type Value } from "./known-states.ts";
import type { Piece } from "./piece.ts";

/** What a rule can read of a figure is numbered: its fields, then its supplies. Below 0 is whether it is figure ~n. */
export const FIRST_SUPPLY = FIELDS.length;
export const isField = (what: number): boolean => what >= 0 && what < FIRST_SUPPLY;

/** What a double tells as a rule uses it. */
export interface Watcher {
  readonly states: KnownStates;
  readonly supplies: readonly string[];
  supply(name: string): number;
  read(role: number, what: number): void;
  /** The rule met these figures' ids, so it matters whether each of its own figures is one of them. */
  readIdentities(indexes: readonly number[]): void;
}

/** A piece's state and supplies, now or at some earlier time. */
export type View = Pick<Piece, "known" | "spent">;

/** What a rule did to one figure. */
export interface Change {
  readonly role: number;
  readonly patch: Patch;
  readonly spends: readonly (readonly [supply: number, amount: number])[];
}

const [READ, WRITTEN] = [1, 2];
const DOUBLE = Symbol();

type Watched = { [DOUBLE]: Double };

// Own, enumerable accessors: a rule that copies a state then reads all of it, as it should.
const ACCESSORS: PropertyDescriptorMap = Object.fromEntries(
  FIELDS.map((name, field) => [
    name,
    {
      enumerable: true,
      get(this: Watched): unknown {
        return name === "spent" ? this[DOUBLE].allSpent() : this[DOUBLE].get(field);
      },
      set(this: Watched, held: unknown): void {
        if (name === "spent") this[DOUBLE].setSpent(held as State["spent"]);
        else this[DOUBLE].set(field, held);
      },
    },
  ]),
);

/** Stands for a piece while a rule runs, and notes what the rule reads and writes. */
export class Double extends Figure {
  readonly piece: Piece;
  /** The rule read every supply at once, which no table is keyed by. */
  unkeyed = false;
  readonly #watcher: Watcher;
  readonly #uses = new Uint8Array(FIELDS.length);
  readonly #written: unknown[] = FIELDS.map(() => undefined);
  #spends: [number, number][] = [];
  #role = 0;
  #view: View;

  constructor(piece: Piece, rules: Rules, watcher: Watcher) {
    const state = Object.defineProperties({}, { [DOUBLE]: { writable: true }, ...ACCESSORS }) as State & Watched;
    super(piece, piece.sheet, state, rules);
    state[DOUBLE] = this;
    this.piece = piece;
    this.#view = piece;
    this.#watcher = watcher;
  }

  begin(role: number, view: View): void {
    this.#role = role;
    this.#view = view;
    this.#uses.fill(0);
    this.#spends = [];
    this.unkeyed = false;
  }

  get(field: number): unknown {
    const use = this.#uses[field];
    if (use === WRITTEN) return this.#written[field];
    const { held, names } = this.#view.known.values[field] as Value;
    if (use === 0) {
      this.#uses[field] = READ;
      this.#watcher.read(this.#role, field);
      if (names.length > 0) this.#watcher.readIdentities(names);
    }
    return held;
  }

  set(field: number, held: unknown): void {
    this.#uses[field] = WRITTEN;
    this.#written[field] = held;
  }

  override spent(name: string): number {
    const supply = this.#watcher.supply(name);
    this.#watcher.read(this.#role, FIRST_SUPPLY + supply);
    return inTally(this.#tally([supply]), name);
  }

  override spend(name: string, amount: number): void {
    this.#spends.push([this.#watcher.supply(name), amount]);
  }

  allSpent(): State["spent"] {
    this.unkeyed = true;
    return this.#tally([...this.#watcher.supplies.keys()]);
  }

  setSpent(after: State["spent"]): void {
    const before = this.allSpent();
    for (const name in { ...before, ...after }) this.spend(name, inTally(after, name) - inTally(before, name));
  }

  /** What the rule did to the figure, if anything. */
  finish(): Change | undefined {
    const { states } = this.#watcher;
    const values: Value[] = [];
    for (let field = 0; field < FIELDS.length; field++)
      if (this.#uses[field] === WRITTEN) values.push(states.value(field, this.#written[field]));
    if (values.length === 0 && this.#spends.length === 0) return undefined;
    for (const { names } of values) this.#watcher.readIdentities(names);
    return { role: this.#role, patch: states.patch(values), spends: this.#spends };
  }

  #tally(supplies: readonly number[]): State["spent"] {
    const earlier = supplies.map((supply) => [supply, this.#view.spent[supply] ?? 0] as const);
    return [...earlier, ...this.#spends].reduce<State["spent"]>(
      (tally, [supply, amount]) => afterSpending(tally, this.#watcher.supplies[supply] as string, amount),
      {},
    );
  }
}
