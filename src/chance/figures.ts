/** A chance as people read it. What is merely rare or likely never shows as impossible or certain. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -digits;
  // The cut-off tails must not turn an exact half into a little less.
  const points = chance * 100 + 1e-9;
  if (chance > 1e-12 && points < least / 2) return `<${least.toFixed(digits)}%`;
  if (chance < 1 - 1e-9 && points >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${points.toFixed(digits)}%`;
}

/** A figure with its sign, to so many places. */
export function signedFigure(value: number, digits: number): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** A field's key as words: "criticalFailure" is "critical failure". */
export const spaced = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
