import { refuse, suggestion } from "../chance/refusal.ts";
import type { Game } from "./game.ts";
import type { Module } from "./module.ts";
import type { Procedure } from "./procedure.ts";
import type { Parameter, Vocabulary } from "./vocabulary.ts";

/** A line or two on one rule, for `wilddie rules` and the app's search. */
export interface Topic {
  readonly name: string;
  readonly about: string;
  /** Other words that players look it up by. */
  readonly also?: string;
  /** The settings that bear on it, which are shown with their current values. */
  readonly parameters?: readonly Parameter[];
}

/** All that a rule system gives to the command, the lab and the table. */
export interface System {
  readonly id: string;
  readonly name: string;
  readonly procedures: readonly Procedure[];
  readonly vocabulary?: Vocabulary;
  /** The modules that ship with it. All are off until switched on. */
  readonly modules?: readonly Module[];
  readonly games?: readonly Game[];
  readonly topics?: readonly Topic[];
}

export function procedureIn(systems: readonly System[], name: string): Procedure {
  const all = systems.flatMap(({ procedures }) => procedures);
  const names = all.map((procedure) => procedure.name);
  return all[names.indexOf(name)] ?? refuse(`There is no procedure "${name}". ${suggestion(name, names)}`);
}
