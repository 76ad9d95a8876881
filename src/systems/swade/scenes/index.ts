import { massBattle } from "./battle/procedure.ts";
import { chase } from "./chase/procedure.ts";
import { quick, social, task } from "./procedures.ts";
import { sceneTopics } from "./topics.ts";

export const sceneProcedures = [task, quick, social, chase, massBattle];
export const sceneParameters = sceneTopics.flatMap(({ parameters = [] }) => parameters);

export { scenesGame } from "./table/game.ts";
export { chase, massBattle, quick, sceneTopics, social, task };
