import { times } from "../../../chance/lists.ts";
import { plays, type Viewer } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { helmOf } from "../../../scenes/chase-table.ts";
import { speedOf } from "../chase/manoeuvres.ts";
import type { Runner } from "../chase/state.ts";
import type { Degree } from "../quick/degrees.ts";
import { BEST_MARGIN, degreeOf, WORST_MARGIN } from "../quick/degrees.ts";
import type { Character, Chase, FifthState, Quick, QuickPart, Scene, Task } from "./state.ts";

type WithSecretDc<T> = Omit<T, "dc"> & { readonly dc?: number };

/** What everyone sees of a character. */
export interface Face extends Pick<Character, "id" | "distracted" | "exposed"> {
  readonly name: string;
  readonly npc: boolean;
  /** The viewer plays it. */
  readonly mine: boolean;
}

export type TaskView = Omit<Task, "stages"> & { readonly stages: readonly WithSecretDc<Task["stages"][number]>[] };
export type QuickPartView = WithSecretDc<QuickPart>;
export type QuickView = Omit<Quick, "parts"> & { readonly parts: readonly QuickPartView[] };

export interface FifthView {
  readonly faces: readonly Face[];
  /** Those whose numbers the viewer may know. */
  readonly characters: Character[];
  readonly scene?: TaskView | Chase | QuickView;
  /** What each margin of a Quick Encounter brings, best first. */
  readonly degrees: readonly Degree[];
  readonly records: FifthState["records"];
}

const OPEN_TERMS = ["kind", "name", "rounds", "scored", "solo", "secretDc", "hazard"] as const;
const OPEN_STANDING = ["order", "turns", "progress", "complicated", "worked", "helps", "over"] as const;

function taskView(task: Task): TaskView {
  const open = Object.fromEntries([...OPEN_TERMS, ...OPEN_STANDING].map((field) => [field, task[field]]));
  const stages = task.stages.map(({ name, tokens, skills, dc }) => ({
    name,
    tokens,
    skills,
    ...(!task.secretDc && { dc }),
  }));
  return { ...(open as Omit<Task, "stages" | "complicatedRounds">), stages, complicatedRounds: [] };
}

/** Of a stranger, only what can be seen from the road. */
function seenRunner(runner: Runner): Runner {
  const { id, name, side, at, out, skill, vehicle, held } = runner;
  const unseen = { bonusDash: false, dashes: 0, exhaustion: 0, defenders: false };
  return {
    id,
    name,
    side,
    at,
    speed: speedOf(runner),
    skill,
    vehicle,
    ...(out && { out }),
    ...(held && { held }),
    ...unseen,
  };
}

function chaseView(chase: Chase, known: readonly Character[]): Chase {
  const { name, crews, boarders, turns, used, complications, owed, ending, winner } = chase;
  const { kind, feet, dc, hazard, lagging, tracking, tiring, rounds, track } = chase.course;
  const runners = chase.course.runners.map((runner) =>
    known.some(({ id }) => id === helmOf(chase, runner.id)) ? runner : seenRunner(runner),
  );
  const course = { kind, feet, dc, hazard, lagging, tracking, tiring, rounds, track, runners, obstacles: [] };
  return { kind: "chase", name, course, crews, boarders, turns, used, complications, owed, ending, winner };
}

function quickView({ kind, name, danger, secretDc, parts, degree, developments }: Quick): QuickView {
  const seen = parts.map(({ who, dc, plan, skill, ability, successes, atCost, expended }) => ({
    who,
    plan,
    skill,
    ability,
    successes,
    atCost,
    expended,
    ...(!secretDc && { dc }),
  }));
  return { kind, name, danger, secretDc, parts: seen, degree, developments };
}

function sceneView(scene: Scene, known: readonly Character[]): NonNullable<FifthView["scene"]> {
  if (scene.kind === "task") return taskView(scene);
  return scene.kind === "chase" ? chaseView(scene, known) : quickView(scene);
}

export function viewOf({ characters: all, scene, records }: FifthState, viewer: Viewer, rules: Rules): FifthView {
  const characters = all.filter(({ id, sheet }) => !sheet.npc || plays(viewer, id));
  return {
    faces: all.map(({ id, sheet, distracted, exposed }) => ({
      id,
      name: sheet.name,
      npc: sheet.npc,
      mine: plays(viewer, id),
      distracted,
      exposed,
    })),
    characters,
    ...(scene && { scene: viewer.role === "gm" ? scene : sceneView(scene, characters) }),
    degrees: times(BEST_MARGIN - WORST_MARGIN + 1, (row) => degreeOf(BEST_MARGIN - row, 0, rules)),
    records,
  };
}
