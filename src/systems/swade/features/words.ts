import { z } from "zod";
import { setting } from "../vocabulary/parameters.ts";
import { stat } from "../vocabulary/stats.ts";

const flag = z.boolean();

export const usesPowerPoints = setting("usesPowerPoints", "Powers are paid for in Power Points", flag, true);
export const leadsWildCards = setting("leadsWildCards", "The figure's leadership reaches Wild Cards", flag, false);
export const paceTimes = setting("paceTimes", "What the figure's Pace is multiplied by", z.number().min(0).max(10), 1);
export const halvesDarkness = setting("halvesDarkness", "The figure halves the penalties of poor light", flag, false);

export const PAIN_IGNORED = stat("painIgnored", "Points of Wound or Fatigue penalty that the figure ignores");
export const POWERS_AGAINST = stat("powersAgainst", "Rolls to affect the figure with a hostile power");
