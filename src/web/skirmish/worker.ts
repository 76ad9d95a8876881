import { expose } from "comlink";
import { loadSystems } from "../../systems/registry.ts";
import { type Forecast, type ForecastOptions, forecast } from "../../systems/skirmish/forecast.ts";
import type { Force } from "../../systems/skirmish/state.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";

/** A quick first look is given before the full answer. */
const FIRST_LOOK = 50;

async function run(
  force: Force,
  options: ForecastOptions,
  chosen: CampaignRules,
  onLook: (look: Forecast) => void,
): Promise<Forecast> {
  const rules = chosen.on.length > 0 ? rulesInForce(chosen, await loadSystems()) : undefined;
  // One seed, so that the chart moves only with what was changed.
  if ((options.trials ?? Number.POSITIVE_INFINITY) > FIRST_LOOK)
    onLook(forecast(force, { ...options, seed: 1, trials: FIRST_LOOK }, rules));
  return forecast(force, { ...options, seed: 1 }, rules);
}

export type Run = typeof run;

expose(run);
