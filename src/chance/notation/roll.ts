import type { Purpose, Source, Use } from "../chance.ts";
import { type Distribution, each, Tally } from "../distribution.ts";
import { sum } from "../lists.ts";
import { modifierTerms, totalOf } from "../modifier.ts";
import { type Part, plural, type Story, type Term, verdict } from "../story.ts";
import { successesOf } from "../target.ts";
import { traitOdds } from "../trait-odds.ts";
import { type TraitPool, TraitResult } from "../trait-result.ts";
import { rollTraitDice, tellTrait } from "../trait-roll.ts";
import { evaluate, type Roller } from "./evaluate.ts";
import { expressionOdds } from "./expression-odds.ts";
import type { Aim, Roll, SumNotation, TraitNotation } from "./syntax.ts";

/** What one roll gave. Which fields it has depends on the kind of roll. */
export type RollOutcome = {
  readonly total?: number;
  readonly successes?: number;
  readonly criticalFailure?: boolean;
  readonly hits?: number;
  readonly shaken?: boolean;
  readonly wounds?: number;
  readonly success?: boolean;
  readonly margin?: number;
};

function sumOutcome(total: number, { value, step, margin: way }: Aim): RollOutcome {
  if (value === undefined) return { total };
  const margin = way === "under" ? value - total : total - value;
  if (way) return { total, success: margin >= 0, margin };
  const successes = successesOf(total, { value, step });
  return { total, successes, shaken: successes > 0, wounds: Math.max(0, successes - 1) };
}

function traitOutcome({ count }: TraitNotation, result: TraitResult): RollOutcome {
  const { criticalFailure } = result;
  return count > 1
    ? { hits: result.hits, criticalFailure }
    : { total: result.total, successes: result.successes, criticalFailure };
}

const TOTAL = ["total"] as const;

function poolOf({ count, sides, wildDie, modifiers, target }: TraitNotation, bonus: number): TraitPool {
  return { count, sides, wildDie, target, modifier: totalOf(modifiers) + bonus, observe: count > 1 ? [] : TOTAL };
}

/** Every way that a roll can come out. The same outcome may be listed more than once. */
export function rollOdds(roll: Roll): Distribution<RollOutcome> {
  if (roll.kind === "sum") {
    const { values, chances } = expressionOdds(roll.expression);
    return { values: values.map((total) => sumOutcome(total, roll.aim)), chances };
  }
  const oddsAt = (bonus: number): Distribution<RollOutcome> => {
    const pool = poolOf(roll, bonus);
    const { values, chances } = traitOdds(roll.count > 1 ? { ...pool, target: { ...pool.target, upTo: 1 } } : pool);
    return { values: values.map((result) => traitOutcome(roll, result)), chances };
  };
  if (!roll.bonus) return oddsAt(0);
  const tally = new Tally<RollOutcome>();
  each(expressionOdds(roll.bonus), (bonus, reach) =>
    each(oddsAt(bonus), (outcome, chance) => tally.add(outcome, reach * chance)),
  );
  return tally;
}

function openingOf({ text, label }: Roll, { who }: Purpose): Part {
  const named = label ? `${label} (${text})` : text;
  return who ? [who, `rolls ${named}`] : named;
}

const rollerOf =
  (source: Source, { what, who }: Purpose): Roller =>
  (dice) =>
    source.roll({ what, who, dice }).totals;

function playTrait(roll: Roll & TraitNotation, source: Source, purpose: Purpose, story?: Story): RollOutcome {
  const dice = rollTraitDice(source, purpose, poolOf(roll, 0));
  const terms: Term[] | undefined = story && roll.bonus && [];
  const pool = poolOf(roll, roll.bonus ? evaluate(roll.bonus, rollerOf(source, purpose), terms) : 0);
  const result = new TraitResult(pool, dice.faces);
  if (story)
    tellTrait(story, {
      pool,
      dice,
      result,
      opening: openingOf(roll, purpose),
      added: [modifierTerms(roll.modifiers), terms && terms[0]?.text !== "−" && "+", terms],
    });
  return traitOutcome(roll, result);
}

function sumVerdict({ value, margin: way }: Aim, { success, margin = 0, shaken, wounds = 0 }: RollOutcome): Part {
  if (value === undefined) return undefined;
  if (way) {
    const words = `${success ? "success" : "failure"} by ${Math.abs(margin)}`;
    return [`vs ${value} or ${way}`, ":", verdict(words, success ? "good" : "bad")];
  }
  const harm = wounds > 0 ? verdict(`Shaken and ${plural(wounds, "Wound")}`, "great") : verdict("Shaken", "good");
  return [`vs Toughness ${value}`, ":", shaken ? harm : verdict("no effect", "bad")];
}

function playSum(roll: Roll & SumNotation, source: Source, purpose: Purpose, story?: Story): RollOutcome {
  const { pool, aim } = roll;
  const { what, who } = purpose;
  const rolled = pool && source.roll({ what, who, dice: pool.dice, modifier: pool.modifier, call: "sum" });
  const terms: Term[] | undefined = story && [];
  let taken = 0;
  const fromPool: Roller = ({ length }) => {
    taken += length;
    return rolled?.totals.slice(taken - length, taken) ?? [];
  };
  const total = evaluate(roll.expression, rolled ? fromPool : rollerOf(source, purpose), terms);
  const outcome = sumOutcome(total, aim);
  story?.tell(
    openingOf(roll, purpose),
    ":",
    rolled?.called
      ? [`${sum(rolled.totals)} (called)`, modifierTerms([{ label: "", value: pool?.modifier ?? 0 }])]
      : terms,
    "=",
    { kind: "total", text: String(total) },
    sumVerdict(aim, outcome),
  );
  return outcome;
}

export function rollOne(use: Use, roll: Roll, who?: Purpose["who"]): RollOutcome {
  const purpose = { what: roll.label ?? roll.text, who };
  return use.chance.ask({
    odds: () => rollOdds(roll),
    play: (source) =>
      roll.kind === "sum" ? playSum(roll, source, purpose, use.story) : playTrait(roll, source, purpose, use.story),
  });
}
