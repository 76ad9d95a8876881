import type { Use } from "../../../chance/chance.ts";
import { plural, secretOf } from "../../../chance/story.ts";
import { usesPowerPoints } from "../features/words.ts";
import type { Figure } from "../figure.ts";
import { arcanaOf } from "./known.ts";
import { POWER_POINTS } from "./words.ts";

export const pointsText = (points: number): string => plural(points, "Power Point");

export const hasPool = (self: Figure): boolean => arcanaOf(self).points > 0 && self.rules.peek(usesPowerPoints);

export const pointsLeft = (self: Figure): number => Math.max(0, arcanaOf(self).points - self.spent(POWER_POINTS));

/** Spends Power Points, or regains them if negative. */
export function spendPoints(use: Use, self: Figure, points: number, why?: string): void {
  if (points === 0) return;
  const before = use.story && pointsLeft(self);
  self.spend(POWER_POINTS, points);
  if (before === undefined || before === pointsLeft(self)) return;
  const change = pointsText(Math.abs(before - pointsLeft(self)));
  use.story?.tell(
    secretOf(
      [self.id],
      self,
      points > 0 ? "spends" : "regains",
      change,
      why && `(${why})`,
      `: ${pointsLeft(self)} left`,
    ),
  );
}
