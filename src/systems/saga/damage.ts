import type { Use } from "../../chance/chance.ts";
import { clamp } from "../../chance/lists.ts";
import { type Modifier, modifierTerms, totalOf } from "../../chance/modifier.ts";
import { secretOf } from "../../chance/story.ts";
import type { Weight } from "./gear.ts";

/** House rule 8: what Strength or Agility adds to damage, and Endurance to defence. */
export const thirdOf = (score: number): number => Math.floor(score / 3);

export const bonusFrom = (ability: string, score: number): Modifier => ({
  label: `from ${ability}`,
  value: thirdOf(score),
});

export const less = (modifier: Modifier): Modifier => ({ ...modifier, value: -modifier.value });

/** Adds up a blow, defence included, and explains it. */
export function dealDamage(use: Use, parts: readonly Modifier[]): number {
  const damage = Math.max(0, totalOf(parts));
  use.story?.tell(
    "Damage",
    secretOf(
      parts.map((part) => part.secretOf),
      ":",
      modifierTerms(parts),
      "=",
      { kind: "total", text: String(damage) },
    ),
  );
  return damage;
}

/** The ratings that suit an NPC, and the one in the middle. */
export interface RatingBand {
  readonly low: number;
  readonly middle: number;
  readonly high: number;
}

export const spanOf = ({ low, high }: RatingBand): string => (low === high ? String(low) : `${low} to ${high}`);

const THIRDS_BELOW: Readonly<Record<Weight, number>> = {
  "very-light": 0,
  light: 0,
  medium: 1,
  heavy: 2,
  "very-heavy": 2,
};

/** House rule 8: light gear rates up to a third of Physique, medium up to two thirds, and heavy above that. */
export function damageBand(physique: number, weight: Weight): RatingBand {
  const below = THIRDS_BELOW[weight];
  const [from, to] = [(physique * below) / 3, (physique * (below + 1)) / 3];
  const high = Math.floor(to);
  const low = Math.min(high, below === 2 ? Math.floor(from) + 1 : Math.ceil(from));
  return { low, middle: clamp(Math.round((from + to) / 2), low, high), high };
}

export function defenceBand(physique: number, weight: Weight | "none"): RatingBand {
  return weight === "none" ? { low: 0, middle: 0, high: 0 } : damageBand(physique / 2, weight);
}
