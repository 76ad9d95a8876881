import { onBudget } from "../budget.ts";
import type { Use } from "../chance.ts";
import { type Distribution, regroup } from "../distribution.ts";
import { at, sum } from "../lists.ts";
import { FieldTally, type Odds } from "../odds.ts";
import type { Named } from "../story.ts";
import { addOdds } from "./expression-odds.ts";
import { type RollOutcome, rollOdds, rollOne } from "./roll.ts";
import type { Notation, Roll } from "./syntax.ts";

/** With several rolls, each one's fields are numbered (`total1`, `total2`), and the plain names sum them up. */
export type NotationOutcome = RollOutcome & { readonly [numbered: `${string}${number}`]: number | boolean | undefined };

/** A field that sums up several rolls. */
interface Summary {
  readonly field: keyof RollOutcome;
  share(outcome: RollOutcome): number;
  read(sum: number): number | boolean;
}

const TOTAL: Summary = { field: "total", share: ({ total = 0 }) => total, read: (total) => total };
const CRITICAL: Summary = {
  field: "criticalFailure",
  share: (of) => Number(of.criticalFailure === true),
  read: Boolean,
};
const HITS: Summary = {
  field: "hits",
  share: ({ hits, successes, success }) => hits ?? Number(Boolean(successes ?? success)),
  read: (hits) => hits,
};

function summariesOf(rolls: readonly Roll[]): Summary[] {
  if (rolls.every(({ kind }) => kind === "trait")) return [HITS, CRITICAL];
  if (rolls.every((roll) => roll.kind === "sum" && roll.aim.value === undefined)) return [TOTAL];
  return rolls.every((roll) => roll.kind === "sum" && roll.aim.value !== undefined) ? [HITS] : [];
}

function numbered<Value>(each: readonly Readonly<Record<string, Value>>[]): [string, Value][] {
  return each.flatMap((fields, place) =>
    Object.entries(fields).map(([field, value]): [string, Value] => [`${field}${place + 1}`, value]),
  );
}

export function rollNotation(use: Use, { rolls }: Notation, who?: Named): NotationOutcome {
  if (rolls.length === 1) return rollOne(use, at(rolls, 0), who);
  const outcomes = rolls.map((roll) => rollOne(use, roll, who));
  return Object.fromEntries([
    ...summariesOf(rolls).map(({ field, share, read }) => [field, read(sum(outcomes.map(share)))]),
    ...numbered(outcomes),
  ]);
}

/** The exact odds of each field. Separate rolls are solved apart, as none bears on another. */
export function notationOdds({ rolls }: Notation): Odds<NotationOutcome> {
  return onBudget(() => {
    if (rolls.length === 1) return FieldTally.of(rollOdds(at(rolls, 0)));
    const solved = new Map<string, Distribution<RollOutcome>>();
    for (const roll of rolls) if (!solved.has(roll.text)) solved.set(roll.text, rollOdds(roll));
    const each = rolls.map(({ text }) => solved.get(text) as Distribution<RollOutcome>);
    const summaries = summariesOf(rolls).map(({ field, share, read }) => {
      const { values, chances } = each.map((odds) => regroup(odds, share)).reduce(addOdds);
      return FieldTally.of({ values: values.map((value) => ({ [field]: read(value) })), chances });
    });
    const apart = each.map(FieldTally.of);
    return {
      odds: Object.fromEntries([
        ...summaries.flatMap(({ odds }) => Object.entries(odds)),
        ...numbered(apart.map(({ odds }) => odds)),
      ]),
      unresolved: Math.max(...[...summaries, ...apart].map(({ unresolved }) => unresolved)),
    };
  });
}
