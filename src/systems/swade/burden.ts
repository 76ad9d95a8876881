import type { Modifier } from "../../chance/modifier.ts";
import type { Figure } from "./figure.ts";
import { linkedAttribute } from "./skills.ts";
import { parseTrait, rungOf } from "./trait.ts";
import { MIN_STRENGTH_STEPS } from "./vocabulary/stats.ts";

/** How many die types a figure's Strength falls short of a Minimum Strength. */
export function stepsShort(self: Figure, least: string | undefined): number {
  if (!least || self.sheet.paper) return 0;
  return Math.max(0, rungOf(parseTrait(least)) - rungOf(self.trait("Strength")) - self.sum(MIN_STRENGTH_STEPS));
}

/** What armour and a shield that are too heavy take from Pace, Agility and its skills. */
export function burdenOf(self: Figure): number {
  const { armors, shield } = self.sheet;
  let worst = 0;
  for (const { minStrength } of armors) worst = Math.max(worst, stepsShort(self, minStrength));
  return worst + stepsShort(self, shield?.minStrength);
}

export function burdenModifier(self: Figure, trait: string): Modifier | undefined {
  const burden = burdenOf(self);
  return burden && linkedAttribute(self.rules, trait) === "Agility" ? { label: "heavy gear", value: -burden } : undefined;
}
