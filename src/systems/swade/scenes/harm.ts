import type { Use } from "../../../chance/chance.ts";
import type { Figure } from "../figure.ts";
import { soak } from "../soak.ts";
import { changeFatigue, takeWounds } from "../wounds.ts";

/** Wounds that come without a damage roll. They can be Soaked. Gives those that were taken. */
export function wound(use: Use, self: Figure, wounds: number, source: string): number {
  const left = soak(use, self, wounds, { defending: true });
  if (left > 0) takeWounds(use, self, left, { source });
  return left;
}

export const bruise = (use: Use, self: Figure): void => changeFatigue(use, self, 1, "Bumps & Bruises", "bruises");
