import { z } from "zod";
import { moment } from "../vocabulary/moments.ts";
import { setting } from "../vocabulary/parameters.ts";
import { stat } from "../vocabulary/stats.ts";

const flag = z.boolean();

export const usesPowerPoints = setting("usesPowerPoints", "Powers are paid for in Power Points", flag, true);
export const leadsWildCards = setting("leadsWildCards", "The figure's leadership reaches Wild Cards", flag, false);
export const paceTimes = setting("paceTimes", "What the figure's Pace is multiplied by", z.number().min(0).max(10), 1);
export const halvesDarkness = setting("halvesDarkness", "The figure halves the penalties of poor light", flag, false);
export const halvesRange = setting("halvesRange", "The figure halves the penalties of range", flag, false);
export const inspires = setting("inspires", "The figure's Battle roll can Support many allies at once", flag, false);
export const startsOnHold = setting("startsOnHold", "The figure meets an ambush on Hold", flag, false);
export const brutish = setting("brutish", "The figure resists Athletics Tests with Strength", flag, false);

export const TEST_RAISE = moment("testRaise", "The figure wins a Test with a raise");
export const LOW_CARD = moment("lowCard", "The figure is dealt a 5 or less at the table");

export const COUNTERATTACKS = stat("counterattacks", "Free Attacks each round on foes who miss in melee");
export const FIRST_STRIKES = stat("firstStrikes", "Free Attacks each round on foes who come into reach");
export const SPARE_CARDS = stat("spareCards", "Action Cards each round that the figure can draw for allied Extras");
export const RUNNING_ROLL = stat("runningRoll", "The roll of the running die");
export const PAIN_IGNORED = stat("painIgnored", "Points of Wound or Fatigue penalty that the figure ignores");
export const POWERS_AGAINST = stat("powersAgainst", "Rolls to affect the figure with a hostile power");
