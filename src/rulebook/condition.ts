import { refuse } from "../chance/refusal.ts";
import type { Condition, Test } from "./module.ts";
import type { FactValue, Language } from "./vocabulary.ts";

/** A name as it is compared: "Two-Fisted", "two fisted" and "TwoFisted" are one. */
export const nameKey = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

export type Holds<Situation> = (situation: Situation) => boolean;

export function compileCondition<Situation>(condition: Condition, language: Language<Situation>): Holds<Situation> {
  const parts = Object.entries(condition).map(([key, test]) => compilePart(key, test, language));
  return (situation) => parts.every((holds) => holds(situation));
}

function compilePart<Situation>(key: string, test: Condition[string], language: Language<Situation>): Holds<Situation> {
  if (key === "not") {
    const holds = compileCondition(test as Condition, language);
    return (situation) => !holds(situation);
  }
  if (key === "any" || key === "all") {
    const parts = (test as readonly Condition[]).map((part) => compileCondition(part, language));
    return (situation) => parts[key === "any" ? "some" : "every"]((holds) => holds(situation));
  }
  const scope = language.scopes.find(({ name }) => name === key);
  if (scope) {
    const holds = compileCondition(test as Condition, language);
    return (situation) => {
      const inner = scope.enter(situation);
      return inner !== undefined && holds(inner as Situation);
    };
  }
  const fact =
    language.facts.find(({ name }) => name === key) ?? refuse(`A rule tests "${key}", which is not a known fact.`);
  const passes = compileTest(test as Test);
  return (situation) => passes(fact.read(situation));
}

function compileTest(test: Test): (value: FactValue) => boolean {
  if (typeof test === "boolean") return (value) => Boolean(Array.isArray(value) ? value.length : value) === test;
  if (typeof test === "number") return (value) => value === test;
  if (typeof test === "string" || Array.isArray(test)) {
    const wanted = new Set([test].flat().map(nameKey));
    // The same few words come up again and again, and comparing names is slow.
    const seen = new Map<string, boolean>();
    const matches = (word: string): boolean =>
      seen.get(word) ?? seen.set(word, wanted.has(nameKey(word))).get(word) === true;
    return (value) => (typeof value === "string" ? matches(value) : Array.isArray(value) && value.some(matches));
  }
  const { atLeast = Number.NEGATIVE_INFINITY, atMost = Number.POSITIVE_INFINITY } = test as Record<string, number>;
  return (value) => typeof value === "number" && value >= atLeast && value <= atMost;
}
