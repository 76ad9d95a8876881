import type { Use } from "../chance/chance.ts";
import type { Distribution } from "../chance/distribution.ts";
import { solve } from "../chance/explore.ts";

/**
 * Makes a rule into one question for as long as the function that this returns is kept, so the rule may read whatever
 * stays the same for that long. Inputs with the same key must have the same odds.
 */
export function remembered<Input, T>(
  rule: (use: Use, input: Input) => T,
  keyOf: (input: Input) => unknown,
): (use: Use, input: Input) => T {
  const known = new Map<unknown, Distribution<T>>();
  const odds = (input: Input): Distribution<T> => {
    const key = keyOf(input);
    if (!known.has(key))
      known.set(
        key,
        solve((use) => rule(use, input)),
      );
    return known.get(key) as Distribution<T>;
  };
  return (use, input) =>
    use.chance.use === "odds"
      ? use.chance.ask({ play: () => rule(use, input), odds: () => odds(input) })
      : rule(use, input);
}
