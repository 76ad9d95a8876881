import type { z } from "zod";
import type { Use } from "../chance/chance.ts";

/** A word that a rule file can use, with one line on it for the manual and the House Rules screen. */
export interface Word {
  readonly name: string;
  readonly about: string;
}

/** A setting or a table, which a module can `set`. Its schema has no defaults or transforms. */
export interface Parameter<T = unknown> extends Word {
  readonly schema: z.ZodType<T>;
  readonly usual: T;
  /** It is read for a figure, so a rule can set it under a condition. */
  readonly situational?: boolean;
}

export const parameter = <T>(declared: Parameter<T>): Parameter<T> => declared;

export type FactValue = boolean | number | string | readonly string[] | undefined;

/** Something about a situation that `when` can test. */
export interface Fact<Situation = never> extends Word {
  readonly type: "flag" | "count" | "word";
  /** For a word, the only ones that it can be. */
  readonly words?: readonly string[];
  /** For a word, the sections whose entries' names it can be. */
  readonly names?: readonly string[];
  /** It is read from a figure's sheet alone, so it cannot change during a fight. */
  readonly fixed?: boolean;
  read(situation: Situation): FactValue;
}

/** A key in `when` under which facts are about someone else, such as the target. */
export interface Scope<Situation = never> extends Word {
  enter(situation: Situation): unknown;
}

/** Something that a rule can `do`. */
export interface Effect<Situation = never, Argument = unknown> extends Word {
  readonly schema: z.ZodType<Argument>;
  apply(use: Use, situation: Situation, argument: Argument, source: string): void;
}

/** A piece of content. A later module's entry replaces an earlier one of the same name. */
export interface Entry {
  readonly name: string;
}

/** A list of content, such as Edges or gear, under a key of its own in a rule file. */
export interface Section<E extends Entry = Entry> extends Word {
  readonly schema: z.ZodType<E>;
  readonly usual: readonly E[];
  /** What the rules search says of an entry, in place of its `about`. */
  describe?(entry: E): string;
}

/** A place where a shipped module can put code. Rule files cannot. */
export interface Hook<Code> {
  readonly name: string;
  /** Never present: it carries the type. */
  readonly code?: Code;
}

/** The words of `when` and `do` for one kind of situation. */
export interface Language<Situation = never> {
  readonly facts: readonly Fact<Situation>[];
  readonly scopes: readonly Scope<Situation>[];
  readonly effects: readonly Effect<Situation>[];
}

/** Everything that a system lets a rule file say. */
export interface Vocabulary extends Partial<Language> {
  readonly parameters?: readonly Parameter[];
  /** The numbers that a rule can `add` to. */
  readonly stats?: readonly Word[];
  /** What a rule can be `on`. */
  readonly moments?: readonly Word[];
  readonly sections?: readonly Section[];
}
