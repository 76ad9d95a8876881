import type { z } from "zod";
import type { Use } from "../chance/chance.ts";
import { type Choices, usualChoices } from "../chance/choices.ts";
import { walk } from "../chance/explore.ts";
import { type PlayOptions, playOnce } from "../chance/script.ts";
import { type Line, lineText } from "../chance/story.ts";
import { checked } from "./input.ts";
import { type Rules, usualRules } from "./rules.ts";

export type Outcome = Readonly<Record<string, number | boolean | string | undefined>>;

/** A rule that can be asked for by name. Its command, help, odds, lab form and reference entry all derive from this. */
export interface Procedure<Schema extends z.ZodType = z.ZodType, Result extends Outcome = Outcome> {
  /** As typed after `wilddie`, such as "attack" or "5e check". */
  readonly name: string;
  readonly about: string;
  /**
   * An object of numbers, booleans, strings, enums and lists of those, each with a `describe`. A key such as
   * `doubleTrumps` is the flag `--double-trumps`. A field's `meta({ examples })` are the values that the lab sweeps over.
   */
  readonly input: Schema;
  /** The field that is typed without a flag. */
  readonly positional?: string;
  /** A line on each field of the outcome. */
  readonly outcome: Readonly<Record<keyof Result, string>>;
  /** Inputs that between them reach every branch. The first fills the lab's form, and all of them are tested. */
  readonly examples: readonly z.input<Schema>[];
  run(use: Use, input: z.output<Schema>, rules: Rules): Result;
}

export function procedure<Schema extends z.ZodType, Result extends Outcome>(
  declared: Procedure<Schema, Result>,
): Procedure<Schema, Result> {
  return declared;
}

export interface Played<Result extends Outcome = Outcome> {
  readonly outcome: Result;
  readonly explanation: readonly string[];
}

export interface Odds<Result extends Outcome = Outcome> {
  readonly odds: { readonly [Field in keyof Result]: Readonly<Record<string, number>> };
  /** The chance left in the cut-off tails of acing dice. */
  readonly unresolved: number;
}

export interface OddsOptions {
  readonly rules?: Rules;
  readonly choices?: Choices;
}

/** Plays a procedure once, and gives the explanation as terms that a screen can draw. */
export function playTold<Schema extends z.ZodType, Result extends Outcome>(
  { input: schema, run }: Procedure<Schema, Result>,
  input: z.input<Schema>,
  options: PlayOptions & OddsOptions = {},
): { readonly outcome: Result; readonly lines: readonly Line[] } {
  const valid = checked(schema, input) as z.output<Schema>;
  const { result, story } = playOnce((use) => run(use, valid, options.rules ?? usualRules), options);
  return { outcome: result, lines: story.lines };
}

export function playProcedure<Schema extends z.ZodType, Result extends Outcome>(
  declared: Procedure<Schema, Result>,
  input: z.input<Schema>,
  options: PlayOptions & OddsOptions = {},
): Played<Result> {
  const { outcome, lines } = playTold(declared, input, options);
  return { outcome, explanation: lines.map(lineText) };
}

export function solveProcedure<Schema extends z.ZodType, Result extends Outcome>(
  { input: schema, run }: Procedure<Schema, Result>,
  input: z.input<Schema>,
  { rules = usualRules, choices = usualChoices }: OddsOptions = {},
): Odds<Result> {
  const valid = checked(schema, input) as z.output<Schema>;
  const odds: Record<string, Record<string, number>> = {};
  let resolved = 0;
  walk(
    (use) => run(use, valid, rules),
    choices,
    (outcome, chance) => {
      resolved += chance;
      for (const field in outcome) {
        const value = outcome[field] as string | undefined;
        if (value === undefined) continue;
        odds[field] ??= {};
        odds[field][value] = (odds[field][value] ?? 0) + chance;
      }
    },
  );
  return { odds: odds as Odds<Result>["odds"], unresolved: Math.max(0, 1 - resolved) };
}
