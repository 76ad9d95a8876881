import { byName } from "../../chance/lists.ts";
import type { System } from "../../rulebook/system.ts";
import * as procedures from "./procedures.ts";
import { skirmishGame } from "./table/game.ts";
import { topics } from "./topics.ts";
import { parameters } from "./words.ts";

export { playProcedure as play, solveProcedure as odds } from "../../rulebook/procedure.ts";
export type { Improvement } from "./between/level-ups.ts";
export { Campaign, type CampaignOptions } from "./campaign.ts";
export { type Forecast, type ForecastOptions, forecast, type Outlook } from "./forecast.ts";
export * from "./procedures.ts";
export type { WrittenReport } from "./report.ts";
export type { Conditions, Force, Report, Soldier, Unit } from "./state.ts";
export type { Status } from "./terms.ts";

export const skirmish: System = {
  id: "skirmish",
  name: "Skirmish campaign",
  procedures: byName(Object.values(procedures)),
  vocabulary: { parameters },
  games: [skirmishGame],
  topics,
};
