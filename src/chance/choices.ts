import type { Named } from "./story.ts";

/** What a person may want to know before deciding. */
export interface Prospects {
  readonly chances: readonly { readonly label: string; readonly chance: number }[];
  /** The figures on whose numbers they rest, besides the decider's. */
  readonly secret: readonly string[];
}

/** Something that a rule leaves to a person: reroll? Soak? which card? */
export interface Decision<Option extends string = string> {
  /** The purpose, such as "soak". With `who` and the occurrence, it keys the answer. */
  readonly what: string;
  /** Whose decision it is; the GM's, when absent. */
  readonly who?: Named;
  readonly options: readonly Option[];
  /** The answer of the stated policy, which odds assume. */
  readonly usual: Option;
  /** What a tactics policy needs in order to choose. */
  readonly facts?: Readonly<Record<string, number | boolean | string>>;
  /**
   * Marks a decision that need not stop the table: it goes ahead with the usual answer, and offers the others for as
   * long as the action can be corrected. A pressing offer (a failed roll) does wait for a player who has a seat.
   */
  readonly offer?: "quiet" | "pressing";
  /** The words for a person. They go to whoever plays `who`, so they hold no one else's secrets. */
  describe(): { readonly prompt: string; readonly labels: Readonly<Partial<Record<Option, string>>> };
  prospects?(): Prospects | undefined;
}

export interface Choices {
  /** No offer is ever taken, so a rule need not look at what would make one possible. */
  readonly ignoresOffers?: boolean;
  /** The same, for offers to reroll what has not failed. */
  readonly keepsSuccesses?: boolean;
  choose<Option extends string>(decision: Decision<Option>): Option;
}

export const usualChoices: Choices = { ignoresOffers: true, choose: (decision) => decision.usual };

/** A policy that answers the decisions it names, and leaves the rest as usual. */
export function policy(answers: Readonly<Record<string, (decision: Decision) => string | undefined>>): Choices {
  return {
    choose<Option extends string>(decision: Decision<Option>): Option {
      const answer = answers[decision.what]?.(decision);
      return decision.options.find((option) => option === answer) ?? decision.usual;
    },
  };
}
