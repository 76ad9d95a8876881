import { byName } from "../../chance/lists.ts";
import { rollProcedure } from "../../rulebook/roll.ts";
import type { System } from "../../rulebook/system.ts";
import { houseActions } from "./actions/house-actions.ts";
import { awards } from "./awards.ts";
import { ancestries } from "./builder/ancestries.ts";
import { builderModules, builderParameters, builderTopics } from "./builder/settings.ts";
import { abilities, edges, hindrances } from "./features/feature.ts";
import { gear } from "./gear/gear.ts";
import { afflictions } from "./hazards/afflictions.ts";
import { frights } from "./hazards/fear.ts";
import { poisons } from "./hazards/poison.ts";
import { injuries } from "./injuries.ts";
import { cast, noPowerPoints, powerSections, powerTopics } from "./powers/index.ts";
import * as procedures from "./procedures/list.ts";
import { resources } from "./resources.ts";
import { sceneParameters, sceneProcedures, scenesGame, sceneTopics } from "./scenes/index.ts";
import { settingRules } from "./setting-rules/list.ts";
import { skills } from "./skills.ts";
import { swadeGame } from "./table/game.ts";
import { topics } from "./topics.ts";
import { concoctions } from "./trades/alchemy.ts";
import { language } from "./vocabulary/language.ts";
import { moments } from "./vocabulary/moments.ts";
import { parameters } from "./vocabulary/parameters.ts";
import { stats } from "./vocabulary/stats.ts";

export { playProcedure as play, solveProcedure as odds } from "../../rulebook/procedure.ts";
export * from "./builder/index.ts";
export { Figure } from "./figure.ts";
export * from "./procedures/list.ts";
export { chase, massBattle, quick, social, task } from "./scenes/index.ts";
export { type Sheet, sheetSchema } from "./sheet.ts";
export { cast };

export const swade: System = {
  id: "swade",
  name: "Savage Worlds",
  procedures: [rollProcedure, ...byName(Object.values(procedures)), cast, ...sceneProcedures],
  vocabulary: {
    ...language,
    parameters: [...byName(parameters), ...sceneParameters, ...builderParameters],
    stats: byName(stats),
    moments: byName(moments),
    sections: [
      edges,
      hindrances,
      abilities,
      skills,
      resources,
      houseActions,
      awards,
      injuries,
      frights,
      poisons,
      afflictions,
      concoctions,
      gear,
      ancestries,
      ...powerSections,
    ],
  },
  topics: [...topics, ...powerTopics, ...sceneTopics, ...builderTopics],
  modules: [...settingRules, noPowerPoints, ...builderModules],
  games: [swadeGame, scenesGame],
};
