import type { Use } from "../../chance/chance.ts";
import { at } from "../../chance/lists.ts";
import { type Term, type Tone, verdict } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import { rollInjury } from "./injuries.ts";
import { rollFor } from "./roll.ts";
import { die } from "./wounds.ts";

const TONES: readonly Tone[] = ["bad", "good", "great"];

/** The words for a failure, a success and a raise. */
export const verdicts =
  (...words: string[]) =>
  (successes: number): Term => {
    const place = Math.min(successes, words.length - 1);
    return verdict(at(words, place), TONES[place]);
  };

export function clingToLife(
  use: Use,
  self: Figure,
  what: string,
  words: readonly string[],
): ReturnType<typeof rollFor> {
  return rollFor(use, self, {
    trait: "Vigor",
    what,
    context: { roll: "incapacitation" },
    target: { upTo: 2 },
    verdict: verdicts(...words),
  });
}

/** What comes of being Incapacitated by damage. A Wild Card rolls now, and an Extra after the fight. */
export function settleFalling(use: Use, self: Figure): void {
  const { state } = self;
  if (!state.falling) return;
  state.falling = false;
  state.felled = true;
  if (!self.sheet.wildCard || state.dead) return;
  const words = ["a permanent injury", "an injury until healed", "an injury for a day"];
  const { successes, criticalFailure } = clingToLife(use, self, "against Incapacitation", words);
  if (criticalFailure) die(use, self);
  else rollInjury(use, self, at(["permanent", "healed", "day"] as const, successes));
  if (successes > 0 || criticalFailure) return;
  state.bleeding = true;
  use.story?.tell(self, "is", verdict("Bleeding Out", "bad"));
}

export function bleedOut(use: Use, self: Figure): void {
  const { successes } = clingToLife(use, self, "against Bleeding Out", ["failure", "holds on", "stable"]);
  if (successes === 0) die(use, self, "Bleeding Out");
  else if (successes > 1) self.state.bleeding = false;
}

/** Whether a fallen Extra lived. */
export function rollAftermath(use: Use, self: Figure): void {
  if (clingToLife(use, self, "to survive the fight", ["failure", "alive"]).successes === 0) die(use, self);
}
