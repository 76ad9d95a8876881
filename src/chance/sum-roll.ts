import type { Purpose, Use } from "./chance.ts";
import { type Die, plainDie } from "./dice.ts";
import { cached } from "./distribution.ts";
import { sum, times } from "./lists.ts";
import { type Modifier, modifierTerms, totalOf } from "./modifier.ts";
import { dieTerm, type Part, secretOf } from "./story.ts";
import { successesOf, successVerdict, type Target, targetKey, targetTerms } from "./target.ts";
import { readTotals, sumTotals } from "./totals.ts";

/** Dice that are added up: damage, a running die, a roll on a table. */
export interface SumRoll extends Purpose {
  readonly dice: readonly Die[];
  readonly modifiers?: readonly Modifier[];
  /** What the total is multiplied by, after its modifiers. */
  readonly multiplier?: number;
  /** The app rolls this itself even for someone using real dice. */
  readonly automatic?: boolean;
  /** The words that open the explanation, in place of the roller and the purpose. */
  readonly opening?: () => Part;
}

export interface Reading {
  /** The grain, as a key: two rolls of the same dice with the same key read every total alike. */
  readonly key: string;
  read(total: number): number;
  explain(reading: number): Part;
}

/** Rolls the dice, and gives only what `reading` makes of their total. */
export function rollAndRead(use: Use, roll: SumRoll, reading: Reading): number {
  const { what, who, dice, modifiers = [], multiplier = 1, automatic } = roll;
  const modifier = totalOf(modifiers);
  const totalFrom = (natural: number): number => (natural + modifier) * multiplier;
  return use.chance.ask({
    odds: () =>
      cached(
        `sum ${dice.map(({ sides, aces }) => (aces ? -sides : sides))} ${modifier} ${multiplier} ${reading.key}`,
        () => readTotals(sumTotals(dice), (natural) => reading.read(totalFrom(natural))),
      ),
    play(source) {
      const { totals, called } = source.roll({ what, who, dice, modifier, automatic, call: "sum" });
      const total = totalFrom(sum(totals));
      const result = reading.read(total);
      use.story?.tell(
        roll.opening?.() ?? [who, who ? `rolls ${what}` : what],
        secretOf(
          [who?.id],
          ":",
          called ? `${sum(totals)} (called)` : dice.map((die, place) => dieTerm(die, totals[place] ?? 0)),
          modifierTerms(modifiers),
          multiplier !== 1 && `, ×${multiplier}`,
          secretOf(
            modifiers.map((each) => each.secretOf),
            "=",
            { kind: "total", text: String(total) },
          ),
        ),
        reading.explain(result),
      );
      return result;
    },
  });
}

const WHOLE: Reading = { key: "total", read: (total) => total, explain: () => undefined };

export const rollTotal = (use: Use, roll: SumRoll): number => rollAndRead(use, roll, WHOLE);

/** The total of plain dice, which do not Ace. */
export function rollPlain(use: Use, purpose: Omit<SumRoll, "dice">, count: number, sides: number): number {
  return rollTotal(use, { ...purpose, dice: times(count, () => plainDie(sides)) });
}

/** The successes of a total against a target. */
export function rollAgainst(
  use: Use,
  roll: SumRoll,
  target: Target,
  verdict: (successes: number) => Part = successVerdict,
): number {
  return rollAndRead(use, roll, {
    key: targetKey(target, 0),
    read: (total) => successesOf(total, target),
    explain: (successes) => [targetTerms(target), ":", verdict(successes)],
  });
}
