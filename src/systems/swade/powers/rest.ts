import type { Use } from "../../../chance/chance.ts";
import type { Figure } from "../figure.ts";
import { HOUR, ROUND } from "../spans.ts";
import { inTally, withTally } from "../state.ts";
import { runPowers } from "./duration.ts";
import { hasPool, spendPoints } from "./pool.ts";
import { POWER_POINTS, recharge } from "./words.ts";

/** Time between fights: powers run out, and once none is left going, rest brings points back a few at a time. */
export function restCaster(use: Use, self: Figure, seconds: number, resting: boolean): void {
  const { state } = self;
  const busy = ROUND * Math.max(0, ...state.powers.map(({ rounds }) => rounds));
  runPowers(use, self, Math.ceil(seconds / ROUND));
  if (!resting || seconds <= busy || !hasPool(self)) return;
  const spent = self.spent(POWER_POINTS);
  if (spent === 0) return;
  // Kept in points times seconds, so that short rests add up exactly.
  const earned = inTally(state.elapsed, POWER_POINTS) + (seconds - busy) * self.setting(recharge);
  const points = Math.floor(earned / HOUR);
  state.elapsed = withTally(state.elapsed, POWER_POINTS, points < spent ? earned % HOUR : 0);
  spendPoints(use, self, -Math.min(spent, points), "rest");
}
