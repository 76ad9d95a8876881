import { z } from "zod";
import type { Entry, Hook } from "./vocabulary.ts";

/** A flag is true or false; a count is a number, a range, or true for any above 0; a word is one, or any of several. */
export type Test =
  boolean | number | string | readonly string[] | { readonly atLeast?: number; readonly atMost?: number };

/** Holds when all of its keys do. A key is a fact, a scope, `not`, `any` or `all`. */
export interface Condition {
  readonly [key: string]: Test | Condition | readonly Condition[];
}

/** One effect with its argument, such as `{ clear: "shaken" }`. */
export type Deed = Readonly<Record<string, unknown>>;

/** One when/then: add to numbers or set parameters while a condition holds, or do something at a moment. */
export interface Rule {
  /** Its name in the log; the module's or entry's, when absent. */
  readonly label?: string;
  readonly when?: Condition;
  readonly add?: Readonly<Record<string, number>>;
  readonly set?: Readonly<Record<string, unknown>>;
  readonly on?: string;
  readonly do?: readonly Deed[];
}

/**
 * The places in a section's schema where conditions, deeds and rules go. They check shape only: the rule-file reader
 * finds them by their ids and checks their words against the vocabulary.
 */
export const conditionSchema = z.record(z.string(), z.unknown()).meta({ id: "condition" }) as z.ZodType<Condition>;
export const deedSchema: z.ZodType<Deed> = z.record(z.string(), z.unknown()).meta({ id: "deed" });
export const ruleSchema: z.ZodType<Rule> = z
  .strictObject({
    label: z.string().optional(),
    when: conditionSchema.optional(),
    add: z.record(z.string(), z.int().min(-100).max(100)).optional(),
    set: z.record(z.string(), z.unknown()).optional(),
    on: z.string().optional(),
    do: z.array(deedSchema).optional(),
  })
  .meta({ id: "rule" });

/** A named set of changes to the rules. All but `hooks` is plain JSON, and can come from a rule file. */
export interface Module {
  readonly id: string;
  readonly name: string;
  readonly about?: string;
  /** Modules that this one switches on, and may override. */
  readonly extends?: readonly string[];
  /** Modules that cannot be on with this one. */
  readonly excludes?: readonly string[];
  readonly set?: Readonly<Record<string, unknown>>;
  readonly rules?: readonly Rule[];
  /** Entries by section. In a rule file, each section is a key at the top. */
  readonly content?: Readonly<Record<string, readonly Entry[]>>;
  readonly hooks?: readonly { readonly hook: Hook<unknown>; readonly code: unknown }[];
}

export function provide<Code>(hook: Hook<Code>, code: Code): { hook: Hook<unknown>; code: unknown } {
  return { hook, code };
}
