import type { System } from "../../rulebook/system.ts";
import { action, code, draw, npc, spell } from "./procedures/basics.ts";
import { attack, defend, group, shoot } from "./procedures/blows.ts";
import { sagaGame } from "./table/game.ts";
import { topics } from "./topics.ts";
import { FIGURES, gear, originalLadder, roles, settingOf } from "./vocabulary.ts";

export { playProcedure as play, solveProcedure as odds } from "../../rulebook/procedure.ts";
export type { Ability, Code } from "./abilities.ts";
export type { Prospect } from "./action.ts";
export { Adventure } from "./adventure.ts";
export { type Card, cardOf, FATE_DECK, type Suit } from "./cards.ts";
export { suggestAssignment } from "./creation.ts";
export type { Call, FoeMove, Intent } from "./intents.ts";
export type { Encounter } from "./lab/encounter.ts";
export { type Simulation, simulate, tellFight } from "./lab/simulate.ts";
export { chanceTable, compareLadders } from "./lab/tables.ts";
export type { Rung } from "./setting.ts";
export type { HeroSheet, NpcSheet } from "./sheets.ts";
export type { Hero, Npc, State } from "./state.ts";
export { action, attack, code, defend, draw, group, npc, sagaGame, settingOf, shoot, spell };

export const saga: System = {
  id: "saga",
  name: "Dragonlance SAGA",
  procedures: [action, spell, attack, shoot, defend, group, npc, code, draw],
  vocabulary: { parameters: Object.values(FIGURES), sections: [gear, roles] },
  modules: [originalLadder],
  games: [sagaGame],
  topics,
};
