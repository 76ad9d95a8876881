import { at } from "../../chance/lists.ts";
import { freshState, type State, stateSchema } from "../../systems/swade/state.ts";

export const FIELDS = Object.keys(stateSchema.shape) as (keyof State)[];

/** A figure's id in a simulation, made so that it can be told from any other text in a state. */
export const figureId = (index: number): string => `«${index}»`;

/** The indexes of the figures whose ids are in a text. */
export const figuresNamed = (text: string): number[] => (text.includes("«") ? Array.from(text.matchAll(/«(\d+)»/g), ([, index]) => Number(index)) : []);

/** One value of one field. Equal values are one object. */
export interface Value {
  readonly id: number;
  readonly field: number;
  readonly held: unknown;
  readonly names: readonly number[];
}

/** A figure's whole state, apart from its supplies. Equal states are one object. */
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
  /** How many powers it keeps going. */
  readonly powers: number;

  constructor(id: number, values: readonly Value[]) {
    const state = freshState();
    for (const { field, held } of values) (state as Record<string, unknown>)[FIELDS[field] as string] = held;
    this.id = id;
    this.values = values;
    this.state = state;
    this.harm = state.wounds + Number(state.incapacitated);
    this.bennies = state.bennies;
    this.down = state.incapacitated;
    this.dead = state.dead;
    this.joker = state.joker;
    this.powers = state.powers.length;
  }
}

const keyOf = (values: readonly Value[]): string => values.map(({ id }) => id).join();

function interned<Key, T>(known: Map<Key, T>, key: Key, make: () => T): T {
  let item = known.get(key);
  if (item === undefined) {
    item = make();
    known.set(key, item);
  }
  return item;
}

/** Some fields' new values. */
export interface Patch {
  apply(known: Known): Known;
}

/** Numbers the states by some of their fields, so that those which agree on them share a number. */
export interface Projection {
  of(known: Known): number;
}

/** Every state that a simulation has met. */
export class KnownStates {
  /** By id. */
  readonly all: Known[] = [];
  readonly #values = FIELDS.map(() => new Map<unknown, Value>());
  readonly #states = new Map<string, Known>();
  readonly #patches = new Map<string, Patch>();
  readonly #projections = new Map<string, Projection>();
  #valueCount = 0;

  value(field: number, held: unknown): Value {
    const key = typeof held === "object" ? JSON.stringify(held) : held;
    return interned(at(this.#values, field), key, () => ({
      id: this.#valueCount++,
      field,
      held,
      names: typeof key === "string" ? figuresNamed(key) : [],
    }));
  }

  of(state: State): Known {
    return this.#intern(FIELDS.map((name, field) => this.value(field, name === "spent" ? {} : state[name])));
  }

  patch(changes: readonly Value[]): Patch {
    return interned(this.#patches, keyOf(changes), () => {
      const results: Known[] = [];
      const patched = (known: Known): Known => {
        const values = [...known.values];
        for (const value of changes) values[value.field] = value;
        results[known.id] = this.#intern(values);
        return results[known.id] as Known;
      };
      return { apply: (known) => results[known.id] ?? patched(known) };
    });
  }

  projection(fields: readonly number[]): Projection {
    return interned(this.#projections, fields.join(), () => {
      const numbers = new Map<string, number>();
      const byState: number[] = [];
      const project = (known: Known): number => {
        const key = keyOf(fields.map((field) => known.values[field] as Value));
        byState[known.id] = interned(numbers, key, () => numbers.size);
        return byState[known.id] as number;
      };
      return { of: (known) => byState[known.id] ?? project(known) };
    });
  }

  #intern(values: readonly Value[]): Known {
    return interned(this.#states, keyOf(values), () =>
      at(this.all, this.all.push(new Known(this.all.length, values)) - 1),
    );
  }
}
