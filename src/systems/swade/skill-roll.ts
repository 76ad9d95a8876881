import type { Use } from "../../chance/chance.ts";
import type { Modifier } from "../../chance/modifier.ts";
import { refuse, suggestion } from "../../chance/refusal.ts";
import { nameKey } from "../../rulebook/condition.ts";
import type { Figure } from "./figure.ts";
import { type Light, lightModifiers } from "./light.ts";
import { type Contest, rollOpposed } from "./opposed.ts";
import { rollFor } from "./roll.ts";
import { skillNamed, skills } from "./skills.ts";
import { ATTRIBUTES, capital } from "./trait.ts";

/** Every Trait that a figure could be asked for: attributes, its own skills, and those that it would roll unskilled. */
export function traitNames({ sheet, rules }: Pick<Figure, "sheet" | "rules">): string[] {
  const known = rules.entries(skills).filter(({ arcane }) => !arcane || sheet.paper);
  const names = [...ATTRIBUTES.map(capital), ...Object.keys(sheet.skills), ...known.map(({ name }) => name)];
  return [...new Map(names.map((name) => [nameKey(name), name])).values()];
}

/** Why a figure cannot roll this. A slip of the keys must not pass for an unskilled roll. */
export function cannotRoll(self: Figure, trait: string): string | undefined {
  if (self.printed(trait)) return undefined;
  const skill = self.rules.find(skills, trait);
  if (!skill) return `There is no Trait "${trait}". ${suggestion(trait, traitNames(self))}`;
  return skill.arcane && !self.sheet.paper
    ? `${skill.name} is an arcane skill, and cannot be used unskilled.`
    : undefined;
}

export interface SkillRoll {
  readonly trait: string;
  readonly targetNumber?: number;
  readonly modifiers?: readonly Modifier[];
  readonly group?: boolean;
  readonly bonusDie?: number;
  readonly light?: Light;
  readonly tags?: readonly string[];
  /** Whoever opposes it. */
  readonly other?: Figure;
  readonly resist?: string;
}

/** A Trait roll for its own sake, with what the result means for that skill. */
export function rollSkill(use: Use, self: Figure, roll: SkillRoll): Contest {
  const { group, bonusDie, other, tags } = roll;
  const reason = cannotRoll(self, roll.trait) ?? (other && roll.resist && cannotRoll(other, roll.resist));
  if (reason) refuse(reason);
  const skill = skillNamed(self.rules, roll.trait);
  const trait = traitNames(self).find((name) => nameKey(name) === nameKey(roll.trait)) ?? roll.trait;
  const check = {
    trait,
    group,
    context: { tags },
    modifiers: [...(roll.modifiers ?? []), ...lightModifiers(self, roll.light, { trait })],
    target: { value: roll.targetNumber },
    bonusDice: bonusDie ? [bonusDie] : undefined,
    opening: () => [self, `rolls ${trait}`, group && "for the group"],
  };
  const { successes, criticalFailure } = other
    ? rollOpposed(use, self, check, other, { trait: roll.resist ?? skill?.opposedBy ?? trait })
    : rollFor(use, self, check);
  const meaning = successes > 0 && ((successes > 1 && skill?.raise) || skill?.success);
  if (meaning) use.story?.tell(self, `: ${meaning}`);
  return { successes, criticalFailure };
}
