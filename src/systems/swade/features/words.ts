import { z } from "zod";
import { setting } from "../vocabulary/parameters.ts";
import { stat } from "../vocabulary/stats.ts";

const flag = z.boolean();

export const usesPowerPoints = setting("usesPowerPoints", "Powers are paid for in Power Points", flag, true);
export const leadsWildCards = setting("leadsWildCards", "The figure's leadership reaches Wild Cards", flag, false);

export const POWERS_AGAINST = stat("powersAgainst", "Rolls to affect the figure with a hostile power");
