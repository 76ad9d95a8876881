import type { Use } from "../../../chance/chance.ts";
import { amended, at, clamp } from "../../../chance/lists.ts";
import { type Modifier, modifierTerms, totalOf } from "../../../chance/modifier.ts";
import { secretOf, type Term } from "../../../chance/story.ts";
import { successVerdict, type Target, targetTerms } from "../../../chance/target.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import type { Figure } from "../figure.ts";
import { type Check, rollFor } from "../roll.ts";
import { raiseStep, targetNumber } from "../vocabulary/parameters.ts";

/** Someone whom a roll is aimed at, with what bears on hitting that one alone. */
export interface Mark {
  readonly target: Figure;
  /** The usual target number, when absent. */
  readonly number?: Target;
  readonly modifiers: readonly Modifier[];
  /** A miss by no more than this scores `NEAR_MISS`. */
  readonly slack?: number;
}

export const NEAR_MISS = -1;

export interface Volley {
  readonly roll: TraitResult;
  /** For each mark: 0 for a miss, 1 for a hit and 2 for a raise. */
  readonly scores: readonly number[];
}

const hitVerdict = (score: number): Term => successVerdict(score, ["miss", "hit"]);

/** Gives each mark a die: the hardest takes the best that is left if that hits it, and otherwise the worst. */
function shareOut(margins: readonly number[], needs: readonly number[]): number[] {
  const left = [...margins];
  const given: number[] = [];
  for (const place of [...needs.keys()].sort((one, other) => at(needs, other) - at(needs, one)))
    given[place] = (at(left, 0) >= at(needs, place) ? left.shift() : left.pop()) as number;
  return given;
}

/** One roll, judged against each mark by its own number. It has a die for each mark, or else one die for them all. */
export function rollAtMarks(use: Use, self: Figure, check: Check, marks: readonly Mark[]): Volley {
  const first = at(marks, 0);
  const { verdict = hitVerdict } = check;
  if (marks.every((mark) => mark === first) && !first.slack) {
    const modifiers = [...first.modifiers, ...(check.modifiers ?? [])];
    const roll = rollFor(use, self, amended(check, { modifiers, target: amended(first.number, { upTo: 2 }), verdict }));
    return { roll, scores: roll.results };
  }
  const step = self.setting(raiseStep, check.context);
  const numbers = marks.map(({ number }) => number ?? { value: self.setting(targetNumber, check.context) });
  const needs = marks.map(({ modifiers }, place) => at(numbers, place).value - totalOf(modifiers));
  const least = Math.min(...marks.map(({ slack = 0 }, place) => at(needs, place) - slack));
  // Marks that are all alike need no finer a grain than one does.
  const grain = needs.every((need) => need === least) ? step : 1;
  const upTo = 1 + (Math.max(...needs) + step - least) / grain;
  const roll = rollFor(use, self, {
    ...check,
    target: { value: least, step: grain, upTo },
    verdict: () => undefined,
  });
  const totals = roll.results.map((successes) =>
    successes ? least + (successes - 1) * grain : Number.NEGATIVE_INFINITY,
  );
  const given = totals.length > 1 ? shareOut(totals, needs) : needs.map(() => at(totals, 0));
  const scores = marks.map(({ target, modifiers, slack = 0 }, place) => {
    const margin = at(given, place) - at(needs, place);
    const score = margin < 0 && margin >= -slack ? NEAR_MISS : clamp(1 + Math.floor(margin / step), 0, 2);
    use.story?.tell(
      "At",
      target,
      secretOf([self.id], modifierTerms(modifiers), targetTerms(at(numbers, place))),
      ":",
      verdict(Math.max(0, score)),
    );
    return score;
  });
  return { roll, scores };
}
