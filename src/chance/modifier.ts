import { secretOf, type Term } from "./story.ts";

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
  return modifiers
    .filter(({ value }) => value !== 0)
    .flatMap(({ label, value, secretOf: owner }) =>
      secretOf([owner], {
        kind: "modifier",
        text: `${signed(value)} ${label}`.trim(),
        tone: value > 0 ? "good" : "bad",
      }),
    );
}
