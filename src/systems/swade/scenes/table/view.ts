import type { Named } from "../../../../chance/story.ts";
import type { Viewer } from "../../../../rulebook/game.ts";
import type { Rules } from "../../../../rulebook/rules.ts";
import { chaseResult } from "../../../../scenes/chase-table.ts";
import { taskWords } from "../../../../scenes/task-table.ts";
import { type Armies, type Army, battleWords, muster } from "../battle/army.ts";
import { type Runner, UNHARMED } from "../chase/state.ts";
import { quickWords } from "../quick.ts";
import { answerFor, influenceNeeded } from "../social.ts";
import { ANSWER_WORDS } from "../words.ts";
import { influenceIn, successesIn } from "./readings.ts";
import type { Scene, ScenesState, StandIn } from "./state.ts";

export interface ScenesView {
  readonly scene?: Scene;
  /** How it came out, once it is over. */
  readonly result?: string;
  readonly influence: typeof influenceNeeded.usual;
  /** Only the GM has their sheets. */
  readonly standIns: readonly (Named & Partial<StandIn>)[];
  readonly records: ScenesState["records"];
}

/** Of a stranger, only what can be seen from the road. */
function seenRunner({ id, name, side, at, speed, out, travel, skill, wear, stalled, boardedBy }: Runner): Runner {
  return { ...UNHARMED, handling: 0, id, name, side, at, speed, out, travel, skill, wear, stalled, boardedBy };
}

function seenArmy({ name, full, tokens, aid, dread, fate }: Army): Army {
  return { ...muster(name, full), tokens, aid, dread, fate };
}

/** A task, a Quick Encounter and a Social Conflict hold only what is said aloud. Who is in them is never hidden. */
function seenScene(scene: Scene): Scene {
  if (scene.kind === "battle") {
    const { kind, name, round, commanders, heroes, recovered, over } = scene;
    const armies: Armies = [scene.armies[0], seenArmy(scene.armies[1])];
    return { kind, name, round, armies, commanders, heroes, recovered, over };
  }
  if (scene.kind !== "chase") return scene;
  const { kind, name, track, ground, range, rounds, crews, hand, turns, used, stances, ending, winner, over } = scene;
  const runners = scene.runners.map((each) =>
    crews.some(({ runner, open }) => open && runner === each.id) ? each : seenRunner(each),
  );
  return { kind, name, track, ground, range, rounds, runners, crews, hand, turns, used, stances, ending, winner, over };
}

export function viewOf({ scene, standIns, records }: ScenesState, viewer: Viewer, rules: Rules): ScenesView {
  const open = {
    records,
    influence: rules.get(influenceNeeded),
    ...(scene?.over && { result: resultWords(scene, rules) }),
  };
  if (viewer.role === "gm") return { ...open, scene, standIns };
  return { ...open, scene: scene && seenScene(scene), standIns: standIns.map(({ id, name }) => ({ id, name })) };
}

export function resultWords(scene: Scene, rules: Rules): string {
  if (!scene.over) return "Called off";
  if (scene.kind === "task") return taskWords(scene);
  if (scene.kind === "quick") return quickWords(successesIn(scene), scene.parts.length);
  if (scene.kind === "social") return ANSWER_WORDS[answerFor(influenceIn(scene), rules)];
  return scene.kind === "chase" ? chaseResult(scene) : battleWords(scene.armies);
}
