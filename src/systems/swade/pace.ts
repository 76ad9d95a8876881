import { burdenOf } from "./burden.ts";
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
  return { sides, bonus: bonus + self.sum(RUNNING_ROLL) };
}
