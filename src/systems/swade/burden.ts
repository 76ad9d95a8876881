import type { Modifier } from "../../chance/modifier.ts";
import type { Figure } from "./figure.ts";
import { totalOf } from "./gear/gear.ts";
import { perSheet } from "./per-sheet.ts";
import { linkedAttribute } from "./skills.ts";
import { parseTrait, rungOf } from "./trait.ts";
import { encumbrance } from "./vocabulary/parameters.ts";
import { MIN_STRENGTH_STEPS } from "./vocabulary/stats.ts";

/** How many die types a figure's Strength falls short of a Minimum Strength. */
export function stepsShort(self: Figure, least: string | undefined): number {
  if (!least || self.sheet.paper) return 0;
  return Math.max(0, rungOf(parseTrait(least)) - rungOf(self.trait("Strength")) - self.sum(MIN_STRENGTH_STEPS));
}

const POUNDS_A_STEP = 20;
const OVERLOAD = 2;

const weightOf = perSheet((sheet, rules) => totalOf(sheet, "weight", rules));

export const loadLimit = (self: Figure): number =>
  POUNDS_A_STEP * Math.max(1, 1 + rungOf(self.trait("Strength")) + self.sum(MIN_STRENGTH_STEPS));

/** What a load over the limit takes from all that `burdenOf` does, and from running and Vigor against Fatigue. */
export function overloadOf(self: Figure): number {
  const weight = weightOf(self.sheet, self.rules);
  return weight > POUNDS_A_STEP && self.setting(encumbrance) && weight > loadLimit(self) ? OVERLOAD : 0;
}

/** What armour, a shield and a load that are too heavy take from Pace, Agility and its skills. */
export function burdenOf(self: Figure): number {
  const { armors, shield } = self.sheet;
  let worst = 0;
  for (const { minStrength } of armors) worst = Math.max(worst, stepsShort(self, minStrength));
  return worst + stepsShort(self, shield?.minStrength) + overloadOf(self);
}

export function burdenModifier(self: Figure, trait: string): Modifier | undefined {
  const burden = burdenOf(self);
  return burden && linkedAttribute(self.rules, trait) === "Agility"
    ? { label: "heavy gear", value: -burden }
    : undefined;
}
