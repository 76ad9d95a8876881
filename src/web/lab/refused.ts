import { TooMuchWork } from "../../chance/budget.ts";
import { Refusal } from "../../chance/refusal.ts";

export interface Refused {
  readonly refused: string;
  /** Trials would answer it. */
  readonly tooMuchWork: boolean;
}

/** The result of `work`, or its refusal as data that can leave a worker. */
export function orRefused<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message, tooMuchWork: error instanceof TooMuchWork };
    throw error;
  }
}
