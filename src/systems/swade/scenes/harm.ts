import type { Use } from "../../../chance/chance.ts";
import { plainDie } from "../../../chance/dice.ts";
import { rollTotal } from "../../../chance/sum-roll.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import { isCounted, shotsLeft } from "../attacks/ammunition.ts";
import type { Figure } from "../figure.ts";
import { pointsLeft } from "../powers/pool.ts";
import { POWER_POINTS } from "../powers/words.ts";
import { skills } from "../skills.ts";
import { soak } from "../soak.ts";
import { shotsOf } from "../weapons.ts";
import { changeFatigue, takeWounds } from "../wounds.ts";

/** Wounds that come without a damage roll. They can be Soaked. Gives those that were taken. */
export function wound(use: Use, self: Figure, wounds: number, source: string): number {
  const left = soak(use, self, wounds, { defending: true });
  if (left > 0) takeWounds(use, self, left, { source });
  return left;
}

export const bruise = (use: Use, self: Figure): void => changeFatigue(use, self, 1, "Bumps & Bruises", "bruises");

/** The first weapon for Shooting that has counted shots left, and how many. */
function loaded(self: Figure): { supply: string; what: string; left: number } | undefined {
  const weapon = self.sheet.weapons.find(
    (each) =>
      each.range &&
      nameKey(each.skill ?? "Shooting") === "shooting" &&
      isCounted(self, each) &&
      shotsLeft(self, each) > 0,
  );
  return (
    weapon && { supply: shotsOf(weapon), what: `the shots fired from ${weapon.name}`, left: shotsLeft(self, weapon) }
  );
}

/** Fighting with powers spends 2d6 Power Points, and Shooting as many shots. */
export function spendSupplies(use: Use, self: Figure, skill: string): void {
  const used = self.rules.find(skills, skill)?.arcane
    ? { supply: POWER_POINTS, what: "the Power Points spent", left: pointsLeft(self) }
    : nameKey(skill) === "shooting" && (loaded(self) ?? { supply: undefined, what: "the shots to mark off", left: 1 });
  if (!used || used.left === 0) return;
  const spent = rollTotal(use, { what: used.what, who: self, dice: [plainDie(6), plainDie(6)], automatic: true });
  if (used.supply) self.spend(used.supply, Math.min(used.left, spent));
}
