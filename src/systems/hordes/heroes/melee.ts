import type { Use } from "../../../chance/chance.ts";
import { takeSteps } from "../../../chance/explore.ts";
import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { type Part, verdict } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Figure } from "../../swade/figure.ts";
import { cannotRoll } from "../../swade/skill-roll.ts";
import { mayBeRash } from "../settings.ts";
import type { Troop } from "../stands/troop.ts";
import { bonusVerdict } from "./command.ts";
import { type Actor, type Rows, rollOnTable } from "./roll.ts";

export interface Companion extends Actor {
  readonly leading: boolean;
  /** What the hero adds to the factor and takes off the survival roll. A cautious hero's is negative. */
  readonly rash?: number;
}

const MELEE: Rows<{ readonly leading: number; readonly accompanying: number; readonly damageDice: number }> = [
  { leading: -2, accompanying: 0, damageDice: 4 },
  { leading: -1, accompanying: 0, damageDice: 3 },
  { leading: 0, accompanying: 0, damageDice: 0 },
  { leading: 1, accompanying: 0, damageDice: 0 },
  { leading: 2, accompanying: 1, damageDice: 0 },
];

export const rashWord = (rash: number): string => (rash > 0 ? "rash" : "cautious");

export function checkRash(rash: number, rules: Rules): void {
  if (rash !== 0 && !rules.get(mayBeRash))
    refuse("Being rash or cautious is an optional rule. Switch on hordes-rash first.");
}

export const damageWords = (dice: number): Part => verdict(`${dice}d6 damage`, "bad");

/** A hero's roll in a stand's combat: the factor that it gives the stand, and the d6s of damage that it brings the hero. */
export function joinCombat(use: Use, hero: Companion): { factor: number; damageDice: number } {
  const { self, leading, rash = 0 } = hero;
  const role = leading ? "leading" : "accompanying";
  const { [role]: earned, damageDice } = rollOnTable(use, hero, "in the combat", MELEE);
  const factor = earned + rash;
  use.story?.tell(
    self,
    `, ${role}${rash ? ` and ${rashWord(rash)}` : ""}, adds`,
    bonusVerdict(factor, "to the stand"),
    damageDice > 0 && ["and takes", damageWords(damageDice)],
  );
  return { factor, damageDice };
}

/** Adds up one roll of each, and limits the sum. In odds, equal sums merge as they go. */
export function addUp<T>(
  use: Use,
  rollers: readonly T[],
  roll: (use: Use, roller: T) => number,
  limit = (total: number): number => total,
): number {
  return takeSteps(use, {
    start: { place: 0, total: 0 },
    done: ({ place }) => place > rollers.length,
    step: (inner, { place, total }) => ({
      place: place + 1,
      total: place < rollers.length ? total + roll(inner, at(rollers, place)) : limit(total),
    }),
  }).total;
}

/** The skill that suits the stand, unless it is an arcane one that the hero lacks. */
export function skillWith(self: Figure, troop: Troop | undefined): string {
  return troop?.skill && !cannotRoll(self, troop.skill) ? troop.skill : "Fighting";
}
