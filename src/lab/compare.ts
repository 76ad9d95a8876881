import { freshSeed } from "../chance/generator.ts";
import { Z95 } from "../chance/interval.ts";
import type { Module } from "../rulebook/module.ts";
import { sampleProcedure } from "../rulebook/procedure.ts";
import { Rules } from "../rulebook/rules.ts";
import { figureText } from "./chart.ts";
import { type Measure, measureOf, usualMeasures } from "./measure.ts";
import { type Answer, answer, type Question, type Variant, variantOf } from "./question.ts";

export interface Change {
  readonly base: number;
  readonly variant: number;
  readonly change: number;
  /** The ends of the change's 95% interval. For exact odds, both are the change itself. */
  readonly low: number;
  readonly high: number;
  /** The interval takes in 0, so these trials cannot tell the two apart. */
  readonly withinNoise: boolean;
}

export interface Difference extends Change, Pick<Measure, "label" | "unit"> {
  readonly measure: string;
}

export interface InPlay {
  readonly rule: string;
  /** The share of plays in which it applied at least once. */
  readonly share: number;
}

export interface Comparison {
  readonly versus: string;
  readonly base: Answer;
  readonly variant: Answer;
  readonly difference: readonly Difference[];
  readonly inPlay: readonly InPlay[];
}

/** How many plays are watched to see how often each rule applies. Exact odds skip what they have already solved. */
export const WATCHED = 5000;

/** Below this, a change in exact odds is only the cut-off tails. */
const NO_CHANGE = 1e-9;

/** The modules that a variant adds. */
export const addedModules = (base: Rules | undefined, variant: Rules | undefined): Module[] =>
  variant?.modules.filter(({ id }) => !base?.has(id)) ?? [];

/** The names under which a module's rules tell `Rules.witness` that they have come into play. */
export function labelsOf({ name, rules = [], content = {} }: Module): string[] {
  const entries: { name: string; rules?: Module["rules"] }[] = Object.values(content).flat();
  const inner = [...rules, ...entries.flatMap((entry) => entry.rules ?? [])];
  return [...new Set([name, ...entries.map((entry) => entry.name), ...inner.flatMap(({ label }) => label ?? [])])];
}

function watch({ procedure, input, rules, seed = 1 }: Question, modules: readonly Module[]): InPlay[] {
  if (modules.length === 0) return [];
  const watched = new Rules(rules?.modules);
  const [seen, counts] = [new Set<string>(), new Map<string, number>()];
  watched.witness = (label) => seen.add(label);
  const run: typeof procedure.run = (...given) => {
    seen.clear();
    procedure.run(...given);
    for (const label of seen) counts.set(label, (counts.get(label) ?? 0) + 1);
    return {};
  };
  sampleProcedure({ ...procedure, run }, input, { rules: watched, trials: WATCHED, seed });
  return modules.flatMap((module) => {
    const met = labelsOf(module).filter((label) => counts.has(label));
    return (met.length > 0 ? met : [module.name]).map((rule) => ({ rule, share: (counts.get(rule) ?? 0) / WATCHED }));
  });
}

export function differencesOf(base: Answer, variant: Answer): Difference[] {
  return usualMeasures([base, variant]).flatMap((measure): Difference[] => {
    const [before, after] = [measureOf(measure, base), measureOf(measure, variant)];
    if (!before || !after) return [];
    const change = Math.abs(after.value - before.value) < NO_CHANGE ? 0 : after.value - before.value;
    const margin = Z95 * Math.hypot(before.error, after.error);
    const { text, label, unit } = measure;
    const withinNoise = base.trials !== undefined && Math.abs(change) <= margin;
    return [
      {
        measure: text,
        label,
        unit,
        base: before.value,
        variant: after.value,
        change,
        low: change - margin,
        high: change + margin,
        withinNoise,
      },
    ];
  });
}

/** A question's odds with and without a variant, and what the variant changes. */
export function compare(asked: Question, versus: Variant): Comparison {
  const question = asked.trials ? { ...asked, seed: asked.seed ?? freshSeed() } : asked;
  const other = variantOf(question, versus);
  const [base, variant] = [answer(question), answer(other)];
  const difference = differencesOf(base, variant);
  return {
    versus: versus.name,
    base,
    variant,
    difference,
    inPlay: watch(other, addedModules(question.rules, other.rules)),
  };
}

/** A difference for people: what it measures, each side, the change and, for an estimate, its interval. */
export function differenceTexts(
  { label, unit, base, variant, change, low, high }: Difference,
  estimated: boolean,
): string[] {
  const signed = (value: number): string => figureText({ unit, change: true }, value);
  const moved = change === 0 && !estimated ? "none" : `${signed(change)}${unit === "chance" ? " points" : ""}`;
  const texts = [label, figureText({ unit }, base), figureText({ unit }, variant), moved];
  return estimated ? [...texts, `${signed(low)} to ${signed(high)}`] : texts;
}
