import { z } from "zod";
import { damageSchema } from "../damage-dice.ts";
import { setting } from "../vocabulary/parameters.ts";
import { stat } from "../vocabulary/stats.ts";

const flag = z.boolean();
const count = z.int().min(0).max(100);

/** The supply that Power Points come from. A rule file reaches it with `regain`. */
export const POWER_POINTS = "powerpoints";

export const recharge = setting("recharge", "The Power Points that an hour's rest restores", count, 5);
export const bennyPoints = setting("bennyPoints", "The Power Points that a Benny buys", count, 5);
export const disruption = setting("disruption", "A caster who is hurt rolls Smarts, or their powers end", flag, true);
export const durationTimes = setting(
  "durationTimes",
  "What the duration of the figure's powers is multiplied by",
  count.min(1),
  1,
);
export const epicModifiers = setting("epicModifiers", "The figure can use Epic modifiers", flag, false);
export const changesTrappings = setting(
  "changesTrappings",
  "A modifier lets the figure change a power's trapping",
  flag,
  false,
);
export const extraEffort = setting("extraEffort", "Power Points can add to a Focus roll", flag, false);
export const soulDrain = setting("soulDrain", "The figure can trade Fatigue for Power Points", flag, false);
export const auraDamage = setting(
  "auraDamage",
  "The damage to all next to the figure as its turn ends",
  damageSchema.or(z.literal("")),
  "",
);

export const RAISE_REFUND = stat("raiseRefund", "Power Points off the cost of a casting with a raise");
export const SOAK_POINTS = stat("soakPoints", "Power Points that the figure can spend on a Soak, for +1 each");
