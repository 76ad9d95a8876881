import type { Use } from "../../../chance/chance.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { rollFor } from "../roll.ts";
import type { Context } from "../situation.ts";
import { RANGES, type Range } from "./options.ts";

/** Whether a figure gets clear of an attack that can be evaded. */
export function evades(use: Use, self: Figure, context: Context): boolean {
  const { state } = self;
  if (state.incapacitated || state.stunned || state.grip === "entangled" || state.grip === "bound") return false;
  const { successes } = rollFor(use, self, {
    trait: "Agility",
    what: "Evasion",
    context: { ...context, roll: "evasion" },
    modifiers: [{ label: "Evasion", value: -2 }],
    target: { upTo: 1 },
    verdict: verdicts("caught", "gets clear"),
  });
  return successes > 0;
}

/** Says where a blast that missed comes down. There is no map, so the GM says whether it still catches its targets. */
export function deviates(use: Use, attacker: Figure, range: Range, thrown: boolean): "caught" | "clear" {
  if (!use.story) return "clear";
  const purpose = { who: attacker, automatic: true };
  const factor = 1 + Object.keys(RANGES).indexOf(range);
  const inches = factor * rollPlain(use, { ...purpose, what: "deviation" }, thrown ? 1 : 2, 6);
  const hour = rollPlain(use, { ...purpose, what: "its direction" }, 1, 12);
  use.story.tell(
    attacker,
    `'s blast lands ${inches}″ off, towards ${hour} o'clock, or half its distance if that is less`,
  );
  return use.choices.choose({
    what: "deviation",
    options: ["clear", "caught"],
    usual: "clear",
    offer: "quiet",
    describe: () => ({
      prompt: `The blast lands ${inches}″ off. Does it still cover its targets?`,
      labels: { clear: "It misses them", caught: "It still catches them" },
    }),
  });
}
