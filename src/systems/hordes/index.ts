import { type Rules, switchOn } from "../../rulebook/rules.ts";
import type { System } from "../../rulebook/system.ts";
import { combat } from "./combat-procedure.ts";
import { aftermath, command, melee, value } from "./procedures.ts";
import { hordesModules, parameters } from "./settings.ts";
import { troopTypes } from "./stands/troops.ts";
import { hordesGame } from "./table/game.ts";
import { topics } from "./topics.ts";

export { playProcedure as play, solveProcedure as odds } from "../../rulebook/procedure.ts";
export { type ArmyList, costArmy, parseEntry, readyArmies } from "./stands/army.ts";
export type { Result } from "./stands/terms.ts";
export type { Troop } from "./stands/troop.ts";
export { lossesOf, victoryOf } from "./table/readings.ts";
export type { Battle, Hero, Stand } from "./table/state.ts";
export { Wargame, type WargameOptions } from "./wargame.ts";
export { aftermath, combat, command, melee, troopTypes, value };

/** The usual rules, with these optional ones on. */
export const optionalRules = (...ids: ("hordes-rank" | "hordes-rash" | "hordes-shaken")[]): Rules =>
  switchOn(ids, hordesModules);

export const hordes: System = {
  id: "hordes",
  name: "Hordes of the Things",
  procedures: [command, melee, aftermath, combat, value],
  vocabulary: { parameters, sections: [troopTypes] },
  modules: hordesModules,
  games: [hordesGame],
  topics,
};
