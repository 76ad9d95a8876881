import type { Use } from "../../chance/chance.ts";
import { type Modifier, modifierTerms, totalOf } from "../../chance/modifier.ts";
import { secretOf } from "../../chance/story.ts";
import type { Target } from "../../chance/target.ts";
import type { Figure } from "./figure.ts";
import type { Context } from "./situation.ts";
import { ARMOR, PARRY, TOUGHNESS } from "./vocabulary/stats.ts";

/** A printed number with what changes it. The log says what did. */
function defence(use: Use, self: Figure, label: string, printed: number, modifiers: readonly Modifier[]): Target {
  const value = printed + totalOf(modifiers);
  if (modifiers.some((each) => each.value !== 0))
    use.story?.tell(secretOf([self.id], self, `'s ${label}: ${printed}`, modifierTerms(modifiers), `= ${value}`));
  return { value, label, secretOf: self.id };
}

/** The context is the defender's. */
export function parryOf(use: Use, self: Figure, context: Context): Target {
  const prone = self.state.prone ? [{ label: "prone", value: -2 }] : [];
  return defence(use, self, "Parry", self.sheet.parry, [...prone, ...self.modifiers(PARRY, context)]);
}

export function toughnessOf(use: Use, self: Figure, context: Context, ap: number): Target {
  const armor = self.modifiers(ARMOR, context);
  const pierced = { label: "AP", value: -Math.max(0, Math.min(ap, self.sheet.armor + totalOf(armor))) };
  return defence(use, self, "Toughness", self.sheet.toughness, [
    ...self.modifiers(TOUGHNESS, context),
    ...armor,
    pierced,
  ]);
}
