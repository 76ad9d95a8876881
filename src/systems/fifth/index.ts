import type { System } from "../../rulebook/system.ts";
import { chase } from "./chase/procedure.ts";
import { check, contest, flee, quick } from "./procedures.ts";
import { multiAction, peerAwards } from "./settings.ts";
import { skills } from "./sheet.ts";
import { fifthGame } from "./table/game.ts";
import { task } from "./task/procedure.ts";
import { topics } from "./topics.ts";

export const fifth: System = {
  id: "5e",
  name: "Savage Toolkit for 5e",
  procedures: [check, contest, task, quick, flee, chase],
  vocabulary: { parameters: topics.flatMap(({ parameters = [] }) => parameters), sections: [skills] },
  modules: [
    {
      id: "5e-multi-action",
      name: "Multi-Action manoeuvres (5e)",
      about: multiAction.about,
      set: { [multiAction.name]: true },
    },
    {
      id: "5e-peer-awards",
      name: "Players award Inspiration (5e)",
      about: peerAwards.about,
      set: { [peerAwards.name]: true },
    },
  ],
  games: [fifthGame],
  topics,
};

export { playProcedure as play, solveProcedure as odds } from "../../rulebook/procedure.ts";
export { designQuick, designTask, tierTable, whenToPass } from "./questions.ts";
export { type Sheet, sheetSchema } from "./sheet.ts";
export { groupTask, soloTask } from "./task/sizing.ts";
export { chase, check, contest, fifthGame, flee, quick, task };
