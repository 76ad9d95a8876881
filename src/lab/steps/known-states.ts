import { at } from "../../chance/lists.ts";
import { freshState, type Lasting, type State, stateSchema } from "../../systems/swade/state.ts";

export const FIELDS = Object.keys(stateSchema.shape) as (keyof State)[];
export const LASTING = FIELDS.indexOf("lasting");

/** The lists and tallies, which vary widely and change seldom. They are numbered apart, lest they multiply the rest. */
export const IS_EFFECT = FIELDS.map((name) => typeof freshState()[name] === "object" && name !== "used");

/** A figure's id in a simulation, made so that it can be told from any other text in a state. */
export const figureId = (index: number): string => `«${index}»`;

/** The indexes of the figures whose ids are in a text. */
export const figuresNamed = (text: string): number[] =>
  text.includes("«") ? Array.from(text.matchAll(/«(\d+)»/g), ([, index]) => Number(index)) : [];

/** One value of one field. Equal values are one object. */
export interface Value {
  readonly id: number;
  readonly field: number;
  readonly held: unknown;
  readonly names: readonly number[];
}

/** One half of a figure's state, with the other half as on a fresh figure. Equal ones are one object. */
export class Known {
  readonly id: number;
  readonly values: readonly Value[];
  readonly state: Readonly<State>;
  /** Its Wounds, with the one that felled it. */
  readonly harm: number;
  readonly bennies: number;
  readonly down: boolean;
  readonly dead: boolean;
  readonly joker: boolean;

  constructor(id: number, values: readonly Value[], state: State) {
    this.id = id;
    this.values = values;
    this.state = state;
    this.harm = state.wounds + Number(state.incapacitated);
    this.bennies = state.bennies;
    this.down = state.incapacitated;
    this.dead = state.dead;
    this.joker = state.joker;
  }
}

const keyOf = (values: readonly Value[]): string => values.map(({ id }) => id).join();

export function interned<Key, T>(known: Map<Key, T>, key: Key, make: () => T): T {
  let item = known.get(key);
  if (item === undefined) {
    item = make();
    known.set(key, item);
  }
  return item;
}

/** Gives each state something that is worked out from it, once. */
export class PerState<T> {
  readonly #byState: (T | undefined)[] = [];
  readonly #work: (state: number) => T;

  constructor(work: (state: number) => T) {
    this.#work = work;
  }

  of(state: number): T {
    return (state < this.#byState.length ? this.#byState[state] : undefined) ?? this.#add(state);
  }

  #add(state: number): T {
    // Filled up to the place, as a list with a wide gap is a slow one.
    while (this.#byState.length < state) this.#byState.push(undefined);
    this.#byState[state] = this.#work(state);
    return this.#byState[state];
  }
}

/** What a figure's lasting effects say about these words, and which of these names they bear. */
function aspectOf(lasting: readonly Lasting[], words: ReadonlySet<string>): string {
  let aspect = "";
  for (const { name, rules } of lasting) {
    if (words.has(name)) aspect += `${name};`;
    for (const rule of rules)
      if ([...Object.keys({ ...rule.add, ...rule.set }), rule.on].some((word) => word && words.has(word)))
        aspect += JSON.stringify([name, rule]);
  }
  return aspect;
}

/** Every value that one half of the state has been seen to take. Number 0 is that of a fresh figure. */
export class KnownStates {
  readonly all: Known[] = [];
  readonly #effects: boolean;
  readonly #values = FIELDS.map(() => new Map<unknown, Value>());
  readonly #states = new Map<string, number>();
  readonly #patches = new Map<string, PerState<number>>();
  readonly #fresh: readonly Value[];
  #valueCount = 0;

  constructor(effects: boolean) {
    const state = freshState();
    this.#effects = effects;
    this.#fresh = FIELDS.map((name, field) => this.value(field, state[name]));
    this.all.push(new Known(0, this.#fresh, state));
    this.#states.set("", 0);
  }

  value(field: number, held: unknown): Value {
    const key = typeof held === "object" ? JSON.stringify(held) : held;
    return interned(at(this.#values, field), key, () => ({
      id: this.#valueCount++,
      field,
      held,
      names: typeof key === "string" ? figuresNamed(key) : [],
    }));
  }

  of(state: State): number {
    const own = (name: keyof State, field: number): boolean => IS_EFFECT[field] === this.#effects && name !== "spent";
    return this.patch(FIELDS.flatMap((name, field) => (own(name, field) ? this.value(field, state[name]) : []))).of(0);
  }

  /** What each state becomes with these new values. */
  patch(changes: readonly Value[]): PerState<number> {
    return interned(
      this.#patches,
      keyOf(changes),
      () => new PerState((id) => this.#patched(at(this.all, id), changes)),
    );
  }

  /** Numbers the states so that those share a number which agree on these fields, and on what lasting effects say of these words. */
  projection(fields: readonly number[], words: readonly string[]): PerState<number> {
    const [numbers, aspects, wanted] = [new Map<string, number>(), new Map<unknown, string>(), new Set(words)];
    return new PerState((id) => {
      const { values, state } = at(this.all, id);
      const aspect = wanted.size > 0 ? interned(aspects, state.lasting, () => aspectOf(state.lasting, wanted)) : "";
      return interned(numbers, keyOf(fields.map((field) => values[field] as Value)) + aspect, () => numbers.size);
    });
  }

  #patched(known: Known, changes: readonly Value[]): number {
    const values = [...known.values];
    for (const value of changes) values[value.field] = value;
    return interned(this.#states, keyOf(values.filter((value, field) => value !== this.#fresh[field])), () => {
      const state = { ...known.state };
      for (const { field, held } of changes) (state as Record<string, unknown>)[FIELDS[field] as string] = held;
      return this.all.push(new Known(this.all.length, values, state)) - 1;
    });
  }
}
