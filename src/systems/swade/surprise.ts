import type { Use } from "../../chance/chance.ts";
import { verdict } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import { rollFor } from "./roll.ts";

/** Whether a victim of an ambush, or the group that it leads, is dealt in for the first round. */
export function noticesAmbush(use: Use, self: Figure, group: boolean, modifier = 0): boolean {
  const { successes } = rollFor(use, self, {
    trait: "Notice",
    context: { roll: "surprise" },
    modifiers: [{ label: "ambush", value: modifier }],
    group,
    target: { upTo: 1 },
    verdict: (result) => (result ? verdict("is dealt in", "good") : verdict("surprised", "bad")),
  });
  return successes > 0;
}
