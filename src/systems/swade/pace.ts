import type { Use } from "../../chance/chance.ts";
import { plainDie } from "../../chance/dice.ts";
import type { Modifier } from "../../chance/modifier.ts";
import { verdict } from "../../chance/story.ts";
import { rollTotal } from "../../chance/sum-roll.ts";
import { burdenOf, overloadOf } from "./burden.ts";
import { paceTimes, RUNNING_ROLL } from "./features/words.ts";
import type { Figure } from "./figure.ts";
import { parseTrait, stepTrait, type Trait } from "./trait.ts";
import { PACE, RUNNING_STEPS } from "./vocabulary/stats.ts";
import { woundPenalty } from "./wounds.ts";

export function paceOf(self: Figure): number {
  const { pace } = self.sheet;
  return (
    pace &&
    Math.max(1, Math.floor((pace + self.sum(PACE) - woundPenalty(self) - burdenOf(self)) * self.setting(paceTimes)))
  );
}

export function runningDieOf(self: Figure): Trait {
  const { sides, bonus } = stepTrait(parseTrait(self.sheet.runningDie ?? "d6"), self.sum(RUNNING_STEPS));
  return { sides, bonus: bonus + self.sum(RUNNING_ROLL) - overloadOf(self) };
}

/** The inches that a running figure can cover this turn. */
export function rollRun(use: Use, self: Figure, modifiers: readonly Modifier[] = []): number {
  const { sides, bonus } = runningDieOf(self);
  const pace = [{ label: "", value: bonus }, { label: "Pace", value: paceOf(self) }, ...modifiers];
  const inches = rollTotal(use, { what: "the running die", who: self, dice: [plainDie(sides)], modifiers: pace });
  use.story?.tell(self, "runs up to", verdict(`${inches}″`));
  return inches;
}
