import { memo, type ReactNode } from "react";
import { onBudget } from "../../chance/budget.ts";
import { sum } from "../../chance/lists.ts";
import { notationOdds } from "../../chance/notation/notation.ts";
import { parseNotation } from "../../chance/notation/parse.ts";
import { Refusal } from "../../chance/refusal.ts";
import { OddsBar, percent } from "../kit/index.ts";

type Chances = Readonly<Record<string, number>>;

/** Little enough to be done between two keystrokes. The lab takes larger questions. */
const WORK = 1e7;
const MOST_BARS = 48;

const numeric = (chances: Chances): [number, number][] =>
  Object.entries(chances)
    .map(([value, chance]): [number, number] => [Number(value), chance])
    .sort(([one], [other]) => one - other);

const atLeast = (chances: Chances | undefined, least: number): number | undefined =>
  chances && sum(numeric(chances).map(([value, chance]) => (value >= least ? chance : 0)));

const holds = (chances: Chances | undefined): number | undefined => chances && (chances.true ?? 0);

function Totals({ chances }: { readonly chances: Chances }): ReactNode {
  const all = numeric(chances);
  const tallest = all.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const seen = all.filter(([, chance]) => chance > tallest / 60);
  const bars = seen.filter((_, place) => place % Math.ceil(seen.length / MOST_BARS) === 0);
  const average = `Average ${Number(sum(all.map(([value, chance]) => value * chance)).toFixed(1))}`;
  return (
    <div className="dice-totals">
      {bars[0]?.[0]}
      <span className="dice-bars" role="img" aria-label="The chance of each total">
        {bars.map(([value, chance]) => (
          <i key={value} title={`${value}: ${percent(chance, 1)}`} style={{ height: `${(100 * chance) / tallest}%` }} />
        ))}
      </span>
      {bars.at(-1)?.[0]} <b>{average}</b>
    </div>
  );
}

function solve(text: string): Readonly<Record<string, Chances | undefined>> | undefined {
  try {
    return onBudget(() => notationOdds(parseNotation(text)), WORK).odds;
  } catch (error) {
    // Half-typed notation is no mistake yet. Rolling it says what is wrong.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The odds of what is being typed. */
export default memo(function DiceOdds({ notation }: { readonly notation: string }): ReactNode {
  const odds = solve(notation);
  if (!odds) return null;
  const bars = [
    ["Success", atLeast(odds.successes, 1) ?? holds(odds.success), "good"],
    ["Raise", atLeast(odds.successes, 2), "great"],
    ["A hit", atLeast(odds.hits, 1), "good"],
    ["Two hits", atLeast(odds.hits, 2), "great"],
    ["Shaken", holds(odds.shaken), "good"],
    ["Wound", atLeast(odds.wounds, 1), "great"],
    ["Critical", holds(odds.criticalFailure), "bad"],
  ] as const;
  return (
    <div className="dice-odds">
      {bars.map(
        ([label, chance, tone]) => chance !== undefined && <OddsBar key={label} {...{ label, chance, tone }} />,
      )}
      {odds.total && <Totals chances={odds.total} />}
    </div>
  );
});
