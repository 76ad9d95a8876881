import { z } from "zod";
import { deedSchema, ruleSchema } from "../../rulebook/module.ts";

const flag = z.boolean().default(false);
const count = z.int().min(0).max(1000).default(0);
const tally = z.record(z.string(), z.number()).readonly().default({});

/** 2 lasts until the end of the next turn that the figure begins, 1 until the end of this one, and 0 is off. */
const timer = z.int().min(0).max(2).default(0);

/** Something that changes a figure for a while, such as a power or an injury. */
export const lastingSchema = z
  .strictObject({
    name: z.string().max(200),
    about: z.string().max(500).optional(),
    rules: z.array(ruleSchema).max(50).readonly().default([]),
    /** It lasts while that caster keeps that one of its `powers` going. */
    from: z.strictObject({ caster: z.string(), key: z.int() }).readonly().optional(),
    /** It ends with the fight. */
    forFight: z.boolean().optional(),
    /** It ends when the figure has fewer Wounds than this. */
    wounds: z.int().min(1).optional(),
    /** A Healing roll at this penalty ends it, and these healers have failed. */
    cure: z
      .strictObject({ penalty: z.int(), tried: z.array(z.string()).readonly() })
      .readonly()
      .optional(),
    /** What happens when its time runs out. */
    after: z.array(deedSchema).max(20).readonly().optional(),
  })
  .readonly();

export type Lasting = z.output<typeof lastingSchema>;

/** A power that its caster keeps going. `duration` and `rounds`, those left, are in rounds. */
const activePowerSchema = z
  .strictObject({
    key: z.int(),
    name: z.string().max(200),
    targets: count,
    duration: z.int().min(0),
    rounds: z.int().min(0),
    sustained: z.enum(["yes", "free"]).optional(),
    /** A servant that it has called, and that is not yet on the table. */
    calls: z.array(z.string()).optional(),
  })
  .readonly();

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
  /** It is Incapacitated by Wounds, and stays so until one is healed. */
  felled: flag,
  bleeding: flag,
  dead: flag,
  /** "holding" is the grappler of a Bound foe. */
  grip: z.enum(["free", "holding", "entangled", "bound"]).default("free"),
  /** The id of its grappler; empty for none, or for a net or a rope. */
  heldBy: z.string().default(""),
  /** "aiming" is the turn spent on it, and "aimed" the turn after. */
  stance: z.enum(["none", "wild", "defend", "aiming", "aimed"]).default("none"),
  running: flag,
  /** The Conviction tokens that it holds. */
  conviction: count,
  joker: flag,
  /** The actions declared for this turn beyond the first. */
  extraActions: count,
  actionsTaken: count,
  /** How often each thing that is limited has been done this turn. */
  used: tally,
  lasting: z.array(lastingSchema).max(100).readonly().default([]),
  /** The turns left to each of `lasting` that runs out in a fight, by name. */
  countdown: tally,
  /** The seconds left to each of `lasting` that runs out by the clock, by name. */
  expires: tally,
  /** The seconds gone towards each thing that comes round with time, such as natural healing. */
  elapsed: tally,
  /** How old its Wounds were when the clock last moved, oldest first. Any that are not listed are new. */
  woundAges: z.array(z.number()).readonly().default([]),
  /** How many of its Wounds only time heals. */
  keptWounds: count,
  /** How much of its Fatigue is of each kind that ordinary care does not lift. */
  keptFatigue: tally,
  powers: z.array(activePowerSchema).max(200).readonly().default([]),
  /** While it has powers going, the hurts that have already had their chance to disrupt them. */
  harmBorne: z.array(z.number()).readonly().default([]),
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
