import type { Use } from "../../../chance/chance.ts";
import { plainDie } from "../../../chance/dice.ts";
import { rollTotal } from "../../../chance/sum-roll.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import type { Figure } from "../figure.ts";
import { pointsLeft } from "../powers/pool.ts";
import { POWER_POINTS } from "../powers/words.ts";
import { skills } from "../skills.ts";
import { soak } from "../soak.ts";
import { changeFatigue, takeWounds } from "../wounds.ts";

/** Wounds that come without a damage roll. They can be Soaked. Gives those that were taken. */
export function wound(use: Use, self: Figure, wounds: number, source: string): number {
  const left = soak(use, self, wounds, { defending: true });
  if (left > 0) takeWounds(use, self, left, { source });
  return left;
}

export const bruise = (use: Use, self: Figure): void => changeFatigue(use, self, 1, "Bumps & Bruises", "bruises");

/** Fighting with powers spends 2d6 Power Points. Shots, which may be of any weapon, are left for the player to mark off. */
export function spendSupplies(use: Use, self: Figure, skill: string): void {
  const points = self.rules.find(skills, skill)?.arcane ? pointsLeft(self) : 0;
  if (points === 0 && nameKey(skill) !== "shooting") return;
  const what = points > 0 ? "the Power Points spent" : "the shots to mark off";
  const spent = rollTotal(use, { what, who: self, dice: [plainDie(6), plainDie(6)], automatic: true });
  if (points > 0) self.spend(POWER_POINTS, Math.min(points, spent));
}
