import type { State } from "../../systems/swade/state.ts";
import { FIELDS } from "./known-states.ts";

/** Whoever answers for a state's fields, by their place in `FIELDS`. */
export interface Keeper {
  get(field: number): unknown;
  set(field: number, held: unknown): void;
}

const KEEPER = Symbol();

type Watched = { [KEEPER]: () => Keeper };

// Own, enumerable accessors: a rule that copies a state then reads all of it, as it should. They are far quicker than a Proxy.
const ACCESSORS: PropertyDescriptorMap = Object.fromEntries(
  FIELDS.map((name, field) => [
    name,
    {
      enumerable: true,
      get(this: Watched): unknown {
        return this[KEEPER]().get(field);
      },
      set(this: Watched, held: unknown): void {
        this[KEEPER]().set(field, held);
      },
    },
  ]),
);

/** A state whose every read and write goes to a keeper. */
export const watchedState = (keeper: () => Keeper): State =>
  Object.defineProperties(Object.defineProperty({}, KEEPER, { value: keeper }), ACCESSORS) as State;
