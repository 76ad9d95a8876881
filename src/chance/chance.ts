import type { Choices } from "./choices.ts";
import type { Die } from "./dice.ts";
import type { Distribution } from "./distribution.ts";
import type { Named, Story } from "./story.ts";

/** What a roll or a draw is for, and whose it is. With the occurrence, this keys its faces at the table. */
export interface Purpose {
  readonly what: string;
  readonly who?: Named;
}

/** Facts about the trait dice of a roll that a total alone does not give. */
export type FaceFact = "aces" | "ones" | "twos";

export interface RollRequest extends Purpose {
  readonly dice: readonly Die[];
  /** What the rule will add, for the prompt. */
  readonly modifier?: number;
  /** How one called-out number stands for these dice: as the best of them, or their sum. Absent when it cannot. */
  readonly call?: "best" | "sum";
  /** What else must be asked about the first die when only a total is called. */
  readonly facts?: readonly FaceFact[];
  /** The app rolls this itself even for someone using real dice. */
  readonly automatic?: boolean;
}

export interface Rolled {
  /** Each die's total, Aces included, in the order asked. */
  readonly totals: readonly number[];
  /** The totals were made up to fit a called-out number, so they are not shown. */
  readonly called?: boolean;
}

export interface DrawRequest extends Purpose {
  /** The ids of the cards that could come up. */
  readonly from: readonly string[];
}

/** Where faces and cards come from in play: a generator, a script, or people at a table. */
export interface Source {
  roll(request: RollRequest): Rolled;
  draw(request: DrawRequest): string;
}

/** A random result at the grain that a rule needs, which can be played with faces or solved. */
export interface Question<T> {
  play(source: Source): T;
  odds(): Distribution<T>;
}

export interface Chance {
  readonly use: "play" | "odds" | "sample";
  ask<T>(question: Question<T>): T;
}

/** What a rule is handed. It decides whether the rule is played, solved or simulated. */
export interface Use {
  readonly chance: Chance;
  readonly choices: Choices;
  /** Present only in play. */
  readonly story?: Story;
}

export function playing(source: Source): Chance {
  return { use: "play", ask: (question) => question.play(source) };
}
