import type { Module } from "../module.ts";
import type { System } from "../system.ts";
import type { Vocabulary } from "../vocabulary.ts";

/** Every word of every system, and the modules that ship with them. */
export interface Lexicon extends Required<Vocabulary> {
  readonly modules: readonly Module[];
}

export function lexiconOf(systems: readonly System[]): Lexicon {
  const all = <Kind extends keyof Vocabulary>(kind: Kind): Lexicon[Kind] =>
    [...new Set(systems.flatMap(({ vocabulary }): readonly unknown[] => vocabulary?.[kind] ?? []))] as never;
  return {
    parameters: all("parameters"),
    stats: all("stats"),
    moments: all("moments"),
    facts: all("facts"),
    scopes: all("scopes"),
    effects: all("effects"),
    sections: all("sections"),
    modules: systems.flatMap(({ modules = [] }) => modules),
  };
}
