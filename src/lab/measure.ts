import { spaced } from "../chance/figures.ts";
import type { Odds } from "../chance/odds.ts";
import { refuse, suggestion } from "../chance/refusal.ts";
import { numberIn, truthIn } from "../chance/typed.ts";
import { spelling } from "../rulebook/rule-file/conform.ts";
import type { Answer } from "./question.ts";
import { type Chances, isFlag, isNumeric, moments } from "./summary.ts";

/** One number that sums up an answer: a chance such as "hit" or "wounds>=2", or a mean such as "wounds". */
export interface Measure {
  /** As it is typed. */
  readonly text: string;
  readonly label: string;
  readonly unit: "chance" | "number";
  readonly field: string;
  /** The values whose chance it is. */
  readonly test?: { readonly sign: string; readonly value: string };
}

/** A measure's value, with its standard error if it is an estimate. */
export interface Reading {
  readonly value: number;
  readonly error: number;
}

/** Every value that each field takes in any of these answers. */
function fieldsIn(answers: readonly Odds[]): Map<string, Chances> {
  const fields = new Map<string, Record<string, number>>();
  for (const { odds } of answers)
    for (const [field, chances] of Object.entries(odds))
      fields.set(field, Object.assign(fields.get(field) ?? {}, chances));
  return fields;
}

export function readMeasure(typed: string, answers: readonly Odds[]): Measure {
  const [, name = "", sign, given = ""] =
    /^\s*([^<>=]*?)\s*(?:(>=|<=|==?|>|<)\s*(.*?))?\s*$/s.exec(typed.slice(0, 200)) ?? [];
  const fields = fieldsIn(answers);
  const field =
    spelling(name, [...fields.keys()]) ??
    refuse(`There is no outcome "${name}" to measure. ${suggestion(name, [...fields.keys()])}`);
  const chances = fields.get(field) as Chances;
  const words = spaced(field);
  const chance = (label: string, sign: string, value: string, text = `${field}${sign}${value}`): Measure => ({
    text,
    label,
    unit: "chance",
    field,
    test: { sign, value },
  });
  if (isFlag(chances)) {
    const wanted = sign ? (truthIn(given) ?? refuse(`${field} is true or false, not "${given}".`)) : true;
    return wanted ? chance(words, "=", "true", field) : chance(`not ${words}`, "=", "false");
  }
  if (!isNumeric(chances)) {
    const value = spelling(given, Object.keys(chances));
    if (!value) refuse(`Say which ${words} to measure, as ${field}=VALUE. ${suggestion(given, Object.keys(chances))}`);
    return chance(`${words}: ${value}`, "=", value);
  }
  if (!sign) return { text: field, label: `mean ${words}`, unit: "number", field };
  const value = String(numberIn(given) ?? refuse(`${field} is a number, so it cannot be compared with "${given}".`));
  const plain = sign === "==" ? "=" : sign;
  const named = field === "successes" && plain === ">=" ? { 1: "success", 2: "raise" }[value] : undefined;
  return chance(named ?? `${words} ${plain.replace(">=", "≥").replace("<=", "≤")} ${value}`, plain, value);
}

/** The measures that are most often wanted of these answers, the likeliest first. */
export function usualMeasures(answers: readonly Odds[]): Measure[] {
  const texts = [...fieldsIn(answers)].flatMap(([field, chances]) => {
    if (isFlag(chances)) return field;
    if (!isNumeric(chances))
      return Object.keys(chances)
        .slice(0, 12)
        .map((value) => `${field}=${value}`);
    if (field === "successes") return ["successes>=1", "successes>=2", field];
    const counted = "0" in chances && !("-1" in chances) && Object.keys(chances).length > 2 && field !== "total";
    return counted ? [`${field}>=1`, field] : field;
  });
  const first = (text: string): number => Number(text.startsWith("successes>"));
  return texts
    .sort((one, other) => first(other) - first(one))
    .slice(0, 40)
    .map((text) => readMeasure(text, answers));
}

function passes({ sign, value }: NonNullable<Measure["test"]>, got: string): boolean {
  if (got === value) return sign.includes("=");
  return sign !== "=" && Number(got) > Number(value) === sign.startsWith(">");
}

export function measureOf({ field, test }: Measure, { odds, trials }: Answer): Reading | undefined {
  const chances = odds[field];
  if (!chances) return undefined;
  if (!test) {
    const { mean, deviation } = moments(chances);
    return { value: mean, error: trials ? deviation / Math.sqrt(trials) : 0 };
  }
  const value = Object.entries(chances).reduce(
    (total, [got, chance]) => (passes(test, got) ? total + chance : total),
    0,
  );
  if (!trials) return { value, error: 0 };
  // Agresti and Coull's adjustment keeps the interval honest for what was never or always seen.
  const adjusted = (value * trials + 2) / (trials + 4);
  return { value, error: Math.sqrt((adjusted * (1 - adjusted)) / (trials + 4)) };
}
