import type { Use } from "../../../chance/chance.ts";
import { at } from "../../../chance/lists.ts";
import { verdict } from "../../../chance/story.ts";
import type { Figure } from "../figure.ts";
import { rollFor } from "../roll.ts";

export interface Gambler {
  readonly self: Figure;
  readonly cheats?: boolean;
}

/** An hour at the tables. The lowest total pays the highest, the next lowest the next highest, and so on inwards. */
export function gamble(use: Use, gamblers: readonly Gambler[], stake: number): { won: number; caught: boolean }[] {
  const hands = gamblers.map(({ self, cheats = false }) => {
    const { total, criticalFailure } = rollFor(use, self, {
      trait: "Gambling",
      // Cheating is the cheat's own secret, as are all of its modifiers.
      modifiers: [{ label: "cheating", value: cheats ? 2 : 0 }],
      observe: ["total"],
      target: { upTo: 1 },
      verdict: () => undefined,
    });
    if (cheats && criticalFailure) use.story?.tell(self, "is", verdict("caught cheating", "bad"));
    return { self, total, won: 0, caught: cheats && criticalFailure };
  });
  const ranked = hands.toSorted((one, other) => other.total - one.total);
  for (let high = 0, low = ranked.length - 1; high <= low; high++, low--) {
    const [winner, loser] = [at(ranked, high), at(ranked, low)];
    const owed = (winner.total - loser.total) * stake;
    winner.won += owed;
    loser.won -= owed;
    if (owed > 0) use.story?.tell(loser.self, "pays", winner.self, verdict(String(owed)));
    else use.story?.tell(winner.self, winner === loser ? "breaks even" : ["and", loser.self, "break even"]);
  }
  return hands.map(({ won, caught }) => ({ won, caught }));
}
