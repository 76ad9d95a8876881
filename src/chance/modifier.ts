import type { Term } from "./story.ts";

/** A bonus or penalty with its source, so that every total explains itself. */
export interface Modifier {
  readonly label: string;
  readonly value: number;
  /** The figure whose hidden numbers this would give away, when it is not the roller. */
  readonly secretOf?: string;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  let total = 0;
  for (const { value } of modifiers) total += value;
  return total;
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function modifierTerms(modifiers: readonly Modifier[]): Term[] {
  const terms: Term[] = [];
  for (const { label, value, secretOf: owner } of modifiers) {
    if (value === 0) continue;
    const text = label ? `${signed(value)} ${label}` : signed(value);
    const term: Term = { kind: "modifier", text, tone: value > 0 ? "good" : "bad" };
    terms.push(owner === undefined ? term : { ...term, secret: [owner] });
  }
  return terms;
}
