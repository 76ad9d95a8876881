import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { chaseResult } from "../../../scenes/chase-table.ts";
import { refuseOver, refuseUnfinished, sceneOf } from "../../../scenes/records.ts";
import { taskWords } from "../../../scenes/task-table.ts";
import { whoseTurn } from "../../../scenes/turns.ts";
import { degreeWords } from "../quick/words.ts";
import { command, findCharacter } from "./characters.ts";
import { aboard, expendedWords, isOver } from "./readings.ts";
import type { FifthState, Scene } from "./state.ts";

export function running<Kind extends Scene["kind"]>(state: FifthState, kind: Kind): Extract<Scene, { kind: Kind }> {
  const scene = sceneOf(state, kind);
  return isOver(scene) ? refuseOver(scene) : scene;
}

export function castOf(scene: Scene): string[] {
  if (scene.kind === "task") return scene.order;
  return scene.kind === "chase" ? scene.crews.flatMap(({ members }) => members) : scene.parts.map(({ who }) => who);
}

export function isActing({ scene }: FifthState, id: string): boolean {
  if (!scene || scene.kind === "quick" || isOver(scene)) return false;
  return scene.kind === "task" ? whoseTurn(scene.turns) === id : aboard(scene, whoseTurn(scene.turns)).includes(id);
}

function recordOf(state: FifthState, scene: Scene): { result: string; notes: string[] } {
  if (scene.kind === "task") return { result: scene.over ? taskWords(scene) : "Called off", notes: [] };
  if (scene.kind === "chase") return { result: chaseResult(scene), notes: [] };
  return {
    result: scene.degree ? degreeWords(scene.degree) : "Called off",
    notes: [
      ...scene.parts
        .filter(({ expended }) => expended.length > 0)
        .map(
          ({ who, expended }) => `${findCharacter(state, who).sheet.name}: ${expended.map(expendedWords).join(", ")}`,
        ),
      ...scene.developments.map(({ positive, text }) => `${positive ? "Positive" : "Negative"}: ${text}`),
    ],
  };
}

function fileScene(table: Sitting, state: FifthState, scene: Scene): void {
  state.records.push({ id: table.newId(), name: scene.name, ...recordOf(state, scene) });
  state.characters = state.characters.filter(({ passing }) => !passing);
  delete state.scene;
}

/** Files a finished scene to make way for the next. */
export function clearStage(table: Sitting, state: FifthState): void {
  if (!state.scene) return;
  if (!isOver(state.scene)) refuseUnfinished(state.scene);
  fileScene(table, state, state.scene);
}

export const closeScene = command({
  input: z.strictObject({}),
  run(table, state) {
    const scene = state.scene ?? refuse("There is no scene to close.");
    table.story.tell(`${scene.name} is closed`);
    fileScene(table, state, scene);
  },
});
