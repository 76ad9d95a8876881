import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import { plural } from "../../../../chance/story.ts";
import { correctable } from "../../../../rulebook/correctable.ts";
import type { Rule } from "../../../../rulebook/module.ts";
import { findRival, findRunner } from "../../../../scenes/chase-moves.ts";
import { EXITS } from "../../../../scenes/chase-track.ts";
import { directionSchema } from "../../../../scenes/schemas.ts";
import { beginLasting } from "../../lasting.ts";
import { idSchema } from "../../table/state.ts";
import * as manoeuvre from "../chase/manoeuvres.ts";
import { byHelm, type ChaseTurn, chaseTurn, crewOf, dropStances, face, pay, settleChase } from "./chase-turn.ts";
import { mustFace } from "./readings.ts";
import { command, figure, running } from "./stage.ts";

/** A command for the runner whose turn it is. */
function turnCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  play: (turn: ChaseTurn, input: z.output<z.ZodObject<Shape>>) => void,
  turnEnds = false,
) {
  const input = z.strictObject({ runner: idSchema }).extend(shape);
  return command({
    input,
    by: (given, state) => byHelm(given as { runner: string }, state),
    run(stage, given) {
      const turn = chaseTurn(stage, (given as { runner: string }).runner);
      play(turn, given as z.output<z.ZodObject<Shape>>);
      settleChase(stage, turn.chase, turnEnds);
    },
  });
}

function spendMove({ chase, runner }: ChaseTurn): void {
  if (chase.used.moved) refuse(`${runner.name} cannot Change Position again this turn.`);
  chase.used.moved = true;
}

const changePosition = turnCommand(
  { action: z.boolean().default(false), direction: directionSchema.default(1), modifiers: correctable },
  (turn, { action, direction, modifiers }) => {
    spendMove(turn);
    manoeuvre.changePosition(turn.pursuit, turn.runner, action, direction, [...pay(turn, action), ...modifiers]);
  },
);

const dropBack = turnCommand({ cards: z.int().min(1).max(2) }, (turn, { cards }) => {
  pay(turn, false);
  spendMove(turn);
  manoeuvre.move(turn.pursuit, turn.runner, -cards);
});

const flee = turnCommand({ modifiers: correctable }, (turn, { modifiers }) =>
  manoeuvre.flee(turn.pursuit, turn.runner, [...pay(turn, true), ...modifiers]),
);

const oppose = turnCommand(
  {
    rival: idSchema,
    how: z.enum(["force", "board", "ram"]),
    direction: directionSchema.default(-1),
    modifiers: correctable,
  },
  (turn, { rival: id, how, direction, modifiers }) => {
    const { pursuit, runner } = turn;
    const rival = findRival(pursuit.runners, runner, id, how === "force" ? 1 : 0);
    const more = [...pay(turn, true), ...modifiers];
    if (how === "force") manoeuvre.force(pursuit, runner, rival, direction, more);
    else (how === "ram" ? manoeuvre.ram : manoeuvre.board)(pursuit, runner, rival, more);
  },
);

const STANCES: Readonly<Record<"evade" | "weave" | "steady", { name: string; rules: Rule[] }>> = {
  evade: { name: "Evading", rules: [{ add: { attack: -2, attacksAgainst: -2 } }] },
  weave: { name: "Evading hard", rules: [{ add: { attack: -4, attacksAgainst: -4 } }] },
  steady: { name: "Holding Steady", rules: [{ set: { unstablePenalty: 0 }, add: { attacksAgainst: 2 } }] },
};

/** Evade, for free or ("weave") as an action, or Hold Steady. It bears on attacks by and on all of the group. */
const stance = turnCommand({ stance: z.enum(["evade", "weave", "steady"]) }, (turn, input) => {
  const { stage, chase, runner } = turn;
  const lasting = STANCES[input.stance];
  pay(turn, input.stance === "weave");
  dropStances(stage, chase, runner.id);
  chase.stances.push({ runner: runner.id, name: lasting.name });
  for (const id of crewOf(stage, chase, runner.id)) beginLasting(stage.table, figure(stage, id), lasting);
});

const declare = turnCommand({ actions: z.int().min(1).max(3) }, ({ stage, chase, runner }, { actions }) => {
  if (chase.used.actions > 0) refuse("Actions are declared before the first is taken.");
  chase.used.declared = actions;
  stage.table.story.tell(`${runner.name} declares ${plural(actions, "action")}`);
});

const faceComplication = turnCommand({ modifiers: correctable }, (turn, { modifiers }) => {
  if (!mustFace(turn.chase)) refuse("There is no Complication to face.");
  face(turn, modifiers);
});

const endTurn = turnCommand(
  {},
  (turn) => {
    const { stage, chase, runner } = turn;
    if (mustFace(chase) && crewOf(stage, chase, runner.id).length > 0) face(turn);
    stage.table.story.tell(runner.name, "ends the turn");
  },
  true,
);

/** Anyone may choose to stop. The other ways out are the GM's to rule. */
const leaveChase = command({
  input: z.strictObject({ runner: idSchema, why: z.enum(EXITS).default("stopped") }),
  by: (input, state) => (input.why === "stopped" ? byHelm(input, state) : undefined),
  run(stage, input) {
    const chase = running(stage, "chase");
    const runner = findRunner(chase.runners, input.runner);
    if (runner.out) refuse(`${runner.name} is already out of the chase.`);
    runner.out = input.why;
    settleChase(stage, chase);
  },
});

export const chaseCommands = {
  changePosition,
  dropBack,
  flee,
  oppose,
  stance,
  declare,
  faceComplication,
  endTurn,
  leaveChase,
};
