import { z } from "zod";
import type { Use } from "../../chance/chance.ts";
import { plainDie } from "../../chance/dice.ts";
import { at, times } from "../../chance/lists.ts";
import { type Named, verdict } from "../../chance/story.ts";
import { rollAndRead, rollTotal } from "../../chance/sum-roll.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { parameter } from "../../rulebook/vocabulary.ts";

/** A d20 below this number brings a Complication. At 0, none is rolled. */
export const hazardSchema = z.int().min(0).max(21);

/** The d20 after a turn: whether whoever acts next has a Complication. */
export function rollHazard(use: Use, below: number, who?: Named): boolean {
  if (below <= 1) return false;
  const roll = { what: who ? "for a Complication" : "Complication die", ...(who && { who }), dice: [plainDie(20)] };
  const found = rollAndRead(use, roll, {
    key: `below ${below}`,
    read: (total) => Number(total < below),
    explain: (found) => [":", found ? verdict("a Complication on the next turn", "bad") : verdict("all clear")],
  });
  return found === 1;
}

export const DANGERS = ["mild", "serious", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

const dice = z.strictObject({ dice: z.int().min(1).max(100), sides: z.int().min(2).max(100) });
const d8s = (mild: number, serious: number, deadly: number): Record<Danger, z.output<typeof dice>> => ({
  mild: { dice: mild, sides: 8 },
  serious: { dice: serious, sides: 8 },
  deadly: { dice: deadly, sides: 8 },
});

export const hazardDamage = parameter({
  name: "5e-hazard-damage",
  about: "The damage of a mild, a serious and a deadly hazard, for each of the four tiers.",
  schema: z.array(z.strictObject({ mild: dice, serious: dice, deadly: dice })).length(4),
  usual: [d8s(1, 2, 3), d8s(3, 5, 8), d8s(5, 9, 14), d8s(8, 14, 21)],
});

export function rollHazardDamage(use: Use, rules: Rules, who: Named, tier: number, danger: Danger): number {
  const { dice, sides } = at(rules.get(hazardDamage), tier - 1)[danger];
  return rollTotal(use, { what: `${danger} hazard damage`, who, dice: times(dice, () => plainDie(sides)) });
}
