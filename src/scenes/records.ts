import { z } from "zod";
import { refuse } from "../chance/refusal.ts";
import { SCENE_NAMES } from "./names.ts";

/** A finished scene. */
export const recordSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  result: z.string(),
  notes: z.array(z.string()),
});

export type SceneRecord = z.output<typeof recordSchema>;

interface Staged {
  readonly kind: keyof typeof SCENE_NAMES;
  readonly name: string;
}

/** The scene on the table, which must be of this kind. */
export function sceneOf<Scene extends Staged, Kind extends Scene["kind"]>(
  { scene }: { readonly scene?: Scene | undefined },
  kind: Kind,
): Extract<Scene, { kind: Kind }> {
  return scene?.kind === kind
    ? (scene as Extract<Scene, { kind: Kind }>)
    : refuse(`There is no ${SCENE_NAMES[kind]} under way. Start one first.`);
}

export const refuseOver = ({ kind }: Staged): never =>
  refuse(`This ${SCENE_NAMES[kind]} is over. Close it, or undo its last turn.`);

/** A scene that is still running is never dropped unasked. */
export const refuseUnfinished = ({ name }: Staged): never => refuse(`"${name}" is still under way. Close it first.`);
