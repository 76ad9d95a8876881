import { amended } from "../../chance/lists.ts";
import type { Figure } from "./figure.ts";
import type { Weapon } from "./sheet.ts";

/** What a Trait roll is for. Each is also a number that a rule can `add` to. */
export const ROLL_KINDS = {
  attack: "attack rolls",
  soak: "Soak rolls",
  recovery: "rolls to recover from Shaken or Stunned",
  incapacitation: "Incapacitation and Bleeding Out rolls",
  test: "Tests",
  support: "Support rolls",
  resist: "rolls that oppose or resist something",
  casting: "rolls to cast a power",
  fear: "Fear checks",
  healing: "rolls to heal someone",
  naturalHealing: "natural healing rolls",
  hazard: "rolls against poison, Fatigue and other hazards",
  evasion: "Evasion rolls",
  surprise: "rolls to notice an ambush",
} as const;

export type RollKind = keyof typeof ROLL_KINDS;

/** What is going on around a figure, beyond its own sheet and state. */
export interface Context {
  /** The figure that it acts on, or that acts on it. */
  readonly other?: Figure;
  /** It is the one being acted on. */
  readonly defending?: boolean;
  readonly roll?: RollKind;
  readonly trait?: string;
  /** The Trait that this roll resists. */
  readonly against?: string;
  readonly action?: string;
  readonly attack?: "melee" | "ranged";
  readonly weapon?: Weapon;
  readonly power?: string;
  /** What the sheet says of that power's look, such as "fire". */
  readonly trapping?: string;
  /** The successes of the casting that is taking effect. */
  readonly successes?: number;
  /** The Wounds that a hit has just dealt. */
  readonly wounds?: number;
  /** The roll is a reroll that a Benny paid for. */
  readonly bennyReroll?: boolean;
  /** Anything else that is so, in words that a rule can test with `tag`, such as "wild attack" or "dark". */
  readonly tags?: readonly string[];
}

/** What a rule's `when` and `do` are about. */
export interface Situation {
  readonly self: Figure;
  readonly context: Context;
}

/** The same goings-on as the other figure meets them. */
export const mirrored = (self: Figure, context: Context): Context =>
  amended(context, {
    other: self,
    defending: !context.defending,
  });

/** The same context, with each of these tags that is a word. */
export function tagged(context: Context, ...tags: (string | false | undefined)[]): Context {
  const words = tags.filter((tag) => typeof tag === "string");
  return words.length > 0 ? amended(context, { tags: [...(context.tags ?? []), ...words] }) : context;
}
