import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import { plural } from "../../../../chance/story.ts";
import { refuseUnfinished } from "../../../../scenes/records.ts";
import { dropStances } from "./chase-turn.ts";
import { gatherCards } from "./rounds.ts";
import { command, type Stage } from "./stage.ts";
import type { Scene } from "./state.ts";
import { resultWords } from "./view.ts";

function fileScene(stage: Stage, scene: Scene): void {
  const { table, state } = stage;
  const notes =
    scene.kind === "battle" ? scene.armies.map(({ name, tokens }) => `${name}: ${plural(tokens, "Force Token")}`) : [];
  state.records.push({ id: table.newId(), name: scene.name, result: resultWords(scene, table.rules), notes });
  if (scene.kind === "chase") for (const { id } of scene.runners) dropStances(stage, scene, id);
  gatherCards(stage);
  Object.assign(state, { standIns: [], begun: [], due: [] });
  delete state.scene;
}

/** Files a finished scene to make way for the next. */
export function clearStage(stage: Stage): void {
  const { scene } = stage.state;
  if (scene) fileScene(stage, scene.over ? scene : refuseUnfinished(scene));
}

export const closeScene = command({
  input: z.strictObject({}),
  run(stage) {
    const scene = stage.state.scene ?? refuse("There is no scene to close.");
    stage.table.story.tell(`${scene.name} is closed`);
    fileScene(stage, scene);
  },
});
