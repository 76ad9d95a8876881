import type { z } from "zod";
import { playing, type Use } from "../chance/chance.ts";
import { type Choices, usualChoices } from "../chance/choices.ts";
import { walk } from "../chance/explore.ts";
import { freshSeed, randomSource, seeded } from "../chance/generator.ts";
import { FieldTally, type Odds, type Outcome } from "../chance/odds.ts";
import { refuse } from "../chance/refusal.ts";
import { type PlayOptions, playOnce } from "../chance/script.ts";
import { type Line, lineText } from "../chance/story.ts";
import { checked } from "./input.ts";
import { type Rules, usualRules } from "./rules.ts";

export type { Odds, Outcome };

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
  /** The same odds as walking `run` gives, for a procedure whose parts can be solved apart. */
  solve?(input: z.output<Schema>): Odds<Result>;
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

/** An answer may leave 1e-9 unresolved. Most of that is kept for the questions inside it. */
const SLACK = 2e-10;

export function solveProcedure<Schema extends z.ZodType, Result extends Outcome>(
  { input: schema, run, solve }: Procedure<Schema, Result>,
  input: z.input<Schema>,
  { rules = usualRules, choices = usualChoices }: OddsOptions = {},
): Odds<Result> {
  const valid = checked(schema, input) as z.output<Schema>;
  if (solve) return solve(valid);
  const tally = new FieldTally<Result>();
  walk(
    (use) => run(use, valid, rules),
    choices,
    (outcome, chance) => tally.add(outcome, chance),
    SLACK,
  );
  return tally.result();
}

export interface Estimate<Result extends Outcome = Outcome> extends Odds<Result> {
  readonly trials: number;
  readonly seed: number;
}

/** Estimates the odds by playing with faces, which works where an exact answer is past the budget. */
export function sampleProcedure<Schema extends z.ZodType, Result extends Outcome>(
  { input: schema, run }: Procedure<Schema, Result>,
  input: z.input<Schema>,
  options: OddsOptions & { readonly trials: number; readonly seed?: number },
): Estimate<Result> {
  const { rules = usualRules, choices = usualChoices, trials, seed = freshSeed() } = options;
  if (!Number.isInteger(trials) || trials < 1) refuse("The number of trials must be a whole number, 1 or more.");
  const valid = checked(schema, input) as z.output<Schema>;
  const use = { chance: playing(randomSource(seeded(seed))), choices };
  const tally = new FieldTally<Result>();
  for (let trial = 0; trial < trials; trial++) tally.add(run(use, valid, rules), 1);
  const { odds } = tally.result();
  for (const counts of Object.values<Record<string, number>>(odds)) {
    for (const [value, count] of Object.entries(counts)) counts[value] = count / trials;
  }
  return { odds, unresolved: 0, trials, seed };
}
