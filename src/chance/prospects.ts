import { onBudget, TooMuchWork } from "./budget.ts";
import type { Use } from "./chance.ts";
import type { Prospects } from "./choices.ts";
import { chanceOf } from "./distribution.ts";
import { solve } from "./explore.ts";

/** A few thousandths of a second, as the table is waiting. */
const WORK = 4e6;

/** For each label, the chance that a roll has at least so many successes. */
export function prospectsOf(
  roll: (use: Use) => number,
  least: Readonly<Record<string, number>>,
  owners: readonly (string | undefined)[] = [],
): Prospects | undefined {
  try {
    const odds = onBudget(() => solve(roll), WORK);
    return {
      chances: Object.entries(least).map(([label, needed]) => ({
        label,
        chance: chanceOf(odds, (successes) => successes >= needed),
      })),
      secret: [...new Set(owners)].filter((owner) => owner !== undefined),
    };
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}
