import type { Rules } from "../../rulebook/rules.ts";
import { Figure } from "../../systems/swade/figure.ts";
import { afterSpending, inTally, type Lasting, type State } from "../../systems/swade/state.ts";
import { FIELDS, IS_EFFECT, type Known, type KnownStates, LASTING, type PerState, type Value } from "./known-states.ts";
import type { Piece } from "./piece.ts";
import { type Keeper, watchedState } from "./watched-state.ts";

/**
 * What a rule can read of a figure is numbered: its fields; its supplies; then what its lasting effects say of each word.
 * Below 0 is whether it is figure ~n.
 */
export const FIRST_SUPPLY = FIELDS.length;
export const FIRST_WORD = 2 ** 20;
export const isSupplyOrIdentity = (what: number): boolean => what < 0 || (what >= FIRST_SUPPLY && what < FIRST_WORD);

/** What a double tells as a rule uses it. */
export interface Watcher {
  readonly states: KnownStates;
  readonly effects: KnownStates;
  readonly supplies: readonly string[];
  supply(name: string): number;
  word(name: string): number;
  read(role: number, what: number): void;
  /** The rule met these figures' ids, so it matters whether each of its own figures is one of them. */
  readIdentities(indexes: readonly number[]): void;
}

/** A piece's state and supplies, now or at some earlier time. */
export type View = Pick<Piece, "stateId" | "effectsId" | "spent">;

/** What a rule did to one figure. */
export interface Change {
  readonly role: number;
  readonly state: PerState<number> | undefined;
  readonly effects: PerState<number> | undefined;
  readonly spends: readonly (readonly [supply: number, amount: number])[];
}

const [READ, WRITTEN] = [1, 2];
const SPENT = FIELDS.indexOf("spent");

/** Stands for a piece while a rule runs, and notes what the rule reads and writes. */
export class Double extends Figure implements Keeper {
  readonly piece: Piece;
  /** The rule read every supply at once, which no table is keyed by. */
  unkeyed = false;
  readonly #watcher: Watcher;
  readonly #uses = new Uint8Array(FIELDS.length);
  readonly #written: unknown[] = FIELDS.map(() => undefined);
  #spends: [number, number][] = [];
  #writes: number[] = [];
  /** By word, the latest stretch that asked about it. */
  readonly #heard: number[] = [];
  #stretch = 0;
  #role = 0;
  #view: View;

  constructor(piece: Piece, rules: Rules, watcher: Watcher) {
    super(
      piece,
      piece.sheet,
      watchedState(() => this),
      rules,
    );
    this.piece = piece;
    this.#view = piece;
    this.#watcher = watcher;
  }

  begin(role: number, view: View): void {
    this.#role = role;
    this.#view = view;
    this.#uses.fill(0);
    this.#spends = [];
    this.#writes = [];
    this.#stretch++;
    this.unkeyed = false;
  }

  get(field: number): unknown {
    if (field === SPENT) return this.#allSpent();
    const use = this.#uses[field];
    if (use === WRITTEN) return this.#written[field];
    const { held, names } = this.#held(field);
    if (use === 0) {
      this.#uses[field] = READ;
      this.#watcher.read(this.#role, field);
      if (names.length > 0) this.#watcher.readIdentities(names);
    }
    return held;
  }

  set(field: number, held: unknown): void {
    if (field === SPENT) {
      this.#setSpent(held as State["spent"]);
      return;
    }
    if (this.#uses[field] !== WRITTEN) this.#writes.push(field);
    this.#uses[field] = WRITTEN;
    this.#written[field] = held;
  }

  override lastingOn(word: string): readonly Lasting[] {
    if (this.#uses[LASTING] !== 0) return this.get(LASTING) as Lasting[];
    const number = this.#watcher.word(word);
    if (this.#heard[number] !== this.#stretch) this.#watcher.read(this.#role, FIRST_WORD + number);
    this.#heard[number] = this.#stretch;
    return this.#held(LASTING).held as Lasting[];
  }

  override spent(name: string): number {
    const supply = this.#watcher.supply(name);
    this.#watcher.read(this.#role, FIRST_SUPPLY + supply);
    return inTally(this.#tally([supply]), name);
  }

  override spend(name: string, amount: number): void {
    this.#spends.push([this.#watcher.supply(name), amount]);
  }

  #allSpent(): State["spent"] {
    this.unkeyed = true;
    return this.#tally([...this.#watcher.supplies.keys()]);
  }

  #setSpent(after: State["spent"]): void {
    const before = this.#allSpent();
    for (const name in { ...before, ...after }) this.spend(name, inTally(after, name) - inTally(before, name));
  }

  /** What the rule did to the figure, if anything. */
  finish(): Change | undefined {
    if (this.#writes.length === 0 && this.#spends.length === 0) return undefined;
    const patchOf = (states: KnownStates, effects: boolean): PerState<number> | undefined => {
      const values = this.#writes
        .filter((field) => IS_EFFECT[field] === effects)
        .map((field) => states.value(field, this.#written[field]));
      for (const { names } of values) this.#watcher.readIdentities(names);
      return values.length > 0 ? states.patch(values) : undefined;
    };
    const { states, effects } = this.#watcher;
    return { role: this.#role, state: patchOf(states, false), effects: patchOf(effects, true), spends: this.#spends };
  }

  #held(field: number): Value {
    const view = this.#view;
    return (
      (IS_EFFECT[field] ? this.#watcher.effects.all[view.effectsId] : this.#watcher.states.all[view.stateId]) as Known
    ).values[field] as Value;
  }

  #tally(supplies: readonly number[]): State["spent"] {
    const earlier = supplies.map((supply) => [supply, this.#view.spent[supply] ?? 0] as const);
    return [...earlier, ...this.#spends].reduce<State["spent"]>(
      (tally, [supply, amount]) => afterSpending(tally, this.#watcher.supplies[supply] as string, amount),
      {},
    );
  }
}
