import type { Use } from "../../chance/chance.ts";
import { type Modifier, modifierTerms, totalOf } from "../../chance/modifier.ts";
import { secretOf } from "../../chance/story.ts";
import type { Target } from "../../chance/target.ts";
import type { Figure } from "./figure.ts";
import { numberOf } from "./paper.ts";
import type { Context } from "./situation.ts";
import { halfOf, makeTrait } from "./trait.ts";
import { defendBonus } from "./vocabulary/parameters.ts";
import { ARMOR, PARRY, TOUGHNESS } from "./vocabulary/stats.ts";

/** A printed number with what changes it. The log says what did. */
function defence(use: Use, self: Figure, label: string, printed: number, modifiers: readonly Modifier[]): Target {
  const value = printed + totalOf(modifiers);
  if (modifiers.some((each) => each.value !== 0))
    use.story?.tell(secretOf([self.id], self, `'s ${label}: ${printed}`, modifierTerms(modifiers), `= ${value}`));
  return { value, label, secretOf: self.id };
}

/** What a raised or lowered Trait does to the number that comes from it. */
function stepped(self: Figure, name: string): Modifier[] {
  const [printed, now] = [self.printed(name), self.trait(name)];
  if (!now || now === printed) return [];
  return [{ label: `${name} ${makeTrait(now)}`, value: halfOf(now) - (printed ? halfOf(printed) : 0) }];
}

/** The context is the defender's. */
export function parryOf(use: Use, self: Figure, context: Context, more: readonly Modifier[] = []): Target {
  const modifiers = [...more, ...stepped(self, "Fighting"), ...self.modifiers(PARRY, context)];
  if (self.state.prone) modifiers.push({ label: "prone", value: -2 });
  if (self.state.stance === "defend") modifiers.push({ label: "Defend", value: self.setting(defendBonus, context) });
  return defence(use, self, "Parry", numberOf(use, self, "parry"), modifiers);
}

/** `more` is what changes its Armor here, such as where the blow lands. */
export function toughnessOf(
  use: Use,
  self: Figure,
  context: Context,
  ap: number,
  more: readonly Modifier[] = [],
): Target {
  const armor = [...more, ...self.modifiers(ARMOR, context)];
  const pierced = {
    label: "AP",
    value: ap && -Math.max(0, Math.min(ap, numberOf(use, self, "armor") + totalOf(armor))),
  };
  return defence(use, self, "Toughness", numberOf(use, self, "toughness"), [
    ...stepped(self, "Vigor"),
    ...self.modifiers(TOUGHNESS, context),
    ...armor,
    pierced,
  ]);
}
