/** How many standard errors bound a 95% interval. */
export const Z95 = 1.959964;

/** The 95% Wilson interval of a chance that came up `count` times in `trials`. */
export function wilson(count: number, trials: number): { readonly low: number; readonly high: number } {
  const [share, pad] = [count / trials, Z95 ** 2];
  const middle = (count + pad / 2) / (trials + pad);
  const half = (Z95 * Math.sqrt(count * (1 - share) + pad / 4)) / (trials + pad);
  return { low: count === 0 ? 0 : middle - half, high: count === trials ? 1 : middle + half };
}
