import type { Use } from "../../../chance/chance.ts";
import { plainDie } from "../../../chance/dice.ts";
import { rollTotal } from "../../../chance/sum-roll.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import type { Figure } from "../figure.ts";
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

/** Fighting with a bow, a gun or powers uses some up, which the log tells the player to mark off. */
export function spendSupplies(use: Use, self: Figure, skill: string): void {
  const arcane = self.rules.find(skills, skill)?.arcane;
  if (!arcane && nameKey(skill) !== "shooting") return;
  const dice = [plainDie(6), plainDie(6)];
  rollTotal(use, { what: `the ${arcane ? "Power Points" : "shots"} to mark off`, who: self, dice, automatic: true });
}
