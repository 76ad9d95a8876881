import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import { waitFor, whoseTurn } from "../../../../scenes/turns.ts";
import { idSchema } from "../../table/state.ts";
import { beginChaseTurn, byHelm, dealChase, holderOf } from "./chase-turn.ts";
import { beginTurns, drawAgain, type Holder, startIfDue } from "./rounds.ts";
import { able, command, running, type Stage } from "./stage.ts";
import type { Chase, ScenesState, Task } from "./state.ts";
import { dealTask } from "./task-commands.ts";

const withCards = (stage: Stage): Task | Chase =>
  running(stage, stage.state.scene?.kind === "chase" ? "chase" : "task");

const byHolder = ({ holder }: { holder: string }, state: ScenesState): string | undefined =>
  state.scene?.kind === "chase" ? byHelm({ runner: holder }, state) : holder;

const holderIn = (stage: Stage, scene: Task | Chase, id: string): Holder =>
  scene.kind === "chase" ? holderOf(stage, scene, id) : { id, figures: [id] };

const hasBegun = (scene: Task | Chase): boolean =>
  scene.kind === "chase" && (scene.used.moved || scene.used.faced || scene.used.actions > 0);

function beginTurn(stage: Stage, scene: Task | Chase): void {
  if (scene.kind === "chase") beginChaseTurn(stage, scene);
  else beginTurns(stage, scene.turns.waiting.slice(0, 1));
}

/** Beside a fight, each round is dealt once that fight has its own cards. */
const deal = command({
  input: z.strictObject({}),
  run(stage) {
    const scene = withCards(stage);
    const { round, waiting } = scene.turns;
    if (waiting.length > 0) refuse("This round is not over. Each turn is taken or passed first.");
    if (scene.kind === "chase") dealChase(stage, scene, round + 1);
    else dealTask(stage, scene, round + 1);
  },
});

const hold = command({
  input: z.strictObject({ holder: idSchema, after: idSchema }),
  by: byHolder,
  run(stage, { holder, after }) {
    const scene = withCards(stage);
    if (whoseTurn(scene.turns) !== holder || hasBegun(scene)) refuse("A turn can only be held as it begins.");
    const self = able(stage, holderIn(stage, scene, holder).figures[0]);
    waitFor(scene.turns, after);
    stage.table.story.tell(self, "Holds");
    beginTurn(stage, scene);
  },
});

const redraw = command({
  input: z.strictObject({ holder: idSchema }),
  by: byHolder,
  run(stage, { holder }) {
    const scene = withCards(stage);
    drawAgain(stage, scene, holderIn(stage, scene, holder), hasBegun(scene));
    beginTurn(stage, scene);
  },
});

const recover = command({
  input: z.strictObject({ who: idSchema }),
  by: ({ who }) => who,
  run: (stage, { who }) => startIfDue(stage, who),
});

export const cardCommands = { deal, hold, redraw, recover };
