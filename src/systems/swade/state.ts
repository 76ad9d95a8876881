import { z } from "zod";
import { ruleSchema } from "../../rulebook/module.ts";

const flag = z.boolean().default(false);
const count = z.int().min(0).max(1000).default(0);
const tally = z.record(z.string(), z.number()).readonly().default({});

/** 2 lasts until the end of the next turn that the figure begins, 1 until the end of this one, and 0 is off. */
const timer = z.int().min(0).max(2).default(0);

/** Something that changes a figure for a while, such as a power or an injury. */
export const lastingSchema = z
  .strictObject({
    name: z.string().max(200),
    rules: z.array(ruleSchema).max(50).readonly().default([]),
  })
  .readonly();

export type Lasting = z.output<typeof lastingSchema>;

/**
 * All of a figure that changes. The simulator keys its tables by the fields that a rule reads, so: a rule replaces a
 * field whole and never changes one inside; and what changes often has a field apart from what is read often.
 */
export const stateSchema = z.strictObject({
  wounds: count,
  fatigue: count,
  bennies: count,
  shaken: flag,
  stunned: flag,
  prone: flag,
  distracted: timer,
  vulnerable: timer,
  incapacitated: flag,
  /** Damage has just Incapacitated it, and what comes of that has not been rolled yet. */
  falling: flag,
  dead: flag,
  joker: flag,
  /** The actions declared for this turn beyond the first. */
  extraActions: count,
  actionsTaken: count,
  lasting: z.array(lastingSchema).max(100).readonly().default([]),
  /** The turns left to each of `lasting` that runs out in a fight, by name. */
  countdown: tally,
  /** How much of each supply is gone: shots, Power Points, a rule file's resources. Reach it through `Figure`. */
  spent: tally,
  /** What modules keep for themselves. */
  marks: tally,
});

export type State = z.output<typeof stateSchema>;

let untouched: State | undefined;

export function freshState(changes?: Partial<State>): State {
  untouched ??= stateSchema.parse({});
  return { ...untouched, ...changes };
}

/** A tally with one entry changed. Zeros are left out and keys are in order, so that equal tallies look alike. */
export function withTally(
  tally: Readonly<Record<string, number>>,
  name: string,
  value: number,
): Record<string, number> {
  const entries = Object.entries({ ...tally, [name]: value }).filter(([, amount]) => amount !== 0);
  return Object.fromEntries(entries.sort(([one], [other]) => (one < other ? -1 : 1)));
}

export const inTally = (tally: Readonly<Record<string, number>>, name: string): number =>
  Object.hasOwn(tally, name) ? (tally[name] as number) : 0;

/** Spends a supply, or regains it when the amount is negative. */
export const afterSpending = (spent: State["spent"], supply: string, amount: number): State["spent"] =>
  withTally(spent, supply, Math.max(0, inTally(spent, supply) + amount));
