import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import { findRunner } from "../../../../scenes/chase-moves.ts";
import { layTrack } from "../../../../scenes/chase-table.ts";
import { extendTrack, MOST_RUNNERS, SIDES } from "../../../../scenes/chase-track.ts";
import { layoutFields, placeSchema } from "../../../../scenes/schemas.ts";
import { openRound } from "../../../../scenes/turns.ts";
import { damageSchema, parseDamage } from "../../damage-dice.ts";
import { findPiece } from "../../table/pieces.ts";
import { idSchema, nameSchema } from "../../table/state.ts";
import { move } from "../chase/manoeuvres.ts";
import { wearDown } from "../chase/mishaps.ts";
import { chaseTravel, type Runner, TRAVELS, UNHARMED } from "../chase/state.ts";
import { dealChase, endChase, layGround, pursuitOf, settleChase } from "./chase-turn.ts";
import { NOTHING_USED } from "./readings.ts";
import { clearStage } from "./records.ts";
import { cast, command, figure, roleSchema, running, type Stage } from "./stage.ts";
import { type Chase, modifierSchema } from "./state.ts";

const speedSchema = z.int().min(0).max(100_000);

const entrantSchema = z.strictObject({
  name: nameSchema.optional(),
  side: z.enum(SIDES),
  at: placeSchema,
  /** The first of them steers. */
  members: z.array(roleSchema).min(1, "Put someone in each group.").max(50),
  travel: z.enum(TRAVELS).optional(),
  skill: nameSchema.optional(),
  /** Its driver's Pace, when absent. */
  speed: speedSchema.optional(),
  handling: modifierSchema,
  toughness: z.int().min(1).max(200).default(UNHARMED.toughness),
  ram: damageSchema.default(UNHARMED.ram),
});

const startChase = command({
  input: z.strictObject({
    name: nameSchema.default("Chase"),
    travel: z.enum(TRAVELS).default("foot"),
    runners: z.array(entrantSchema).max(MOST_RUNNERS),
    range: z.int().min(1).max(10_000).optional(),
    ...layoutFields,
  }),
  run(stage, { name, travel, runners: entrants, length, finish, rounds, range }) {
    const { table, swade } = stage;
    clearStage(stage);
    table.story.tell(`${name} begins`);
    const ids = cast(
      stage,
      entrants.flatMap(({ members }) => members),
    );
    const groups = entrants.map((entrant) => {
      const members = ids.splice(0, entrant.members.length);
      return { members, runner: runnerFor(stage, { ...entrant, travel: entrant.travel ?? travel }, members[0]) };
    });
    const runners = groups.map(({ runner }) => runner);
    const chase: Chase = {
      kind: "chase",
      name,
      track: layTrack(runners, length, finish),
      ground: [],
      range: range ?? table.rules.get(chaseTravel)[travel].range,
      ...(rounds && { rounds }),
      runners,
      crews: groups.map(({ runner, members }) => ({
        runner: runner.id,
        members,
        open: members.some((id) => findPiece(swade, id)?.hero),
      })),
      hand: [],
      turns: openRound(1, []),
      used: { ...NOTHING_USED },
      stances: [],
      over: false,
    };
    stage.state.scene = chase;
    layGround(stage, chase);
    dealChase(stage, chase, 1);
  },
});

function runnerFor(
  stage: Stage,
  { members: _, ...entrant }: z.output<typeof entrantSchema> & Pick<Runner, "travel">,
  helm: string | undefined,
): Runner {
  const driver = figure(stage, helm);
  if (parseDamage(entrant.ram).strength) refuse("A Ram's damage has no Strength in it. Write it as dice, such as 3d6.");
  return {
    ...UNHARMED,
    ...entrant,
    id: stage.table.newId(),
    name: entrant.name ?? findPiece(stage.swade, helm)?.alias ?? driver.name,
    skill: entrant.skill ?? stage.table.rules.get(chaseTravel)[entrant.travel].skill,
    speed: entrant.speed ?? driver.sheet.pace,
  };
}

/** The GM's hand on one runner. `helm` hands the steering to another of its group. */
const adjustRunner = command({
  input: z.strictObject({
    runner: idSchema,
    move: z.int().min(-20).max(20).optional(),
    wear: z.int().min(-4).max(4).optional(),
    speed: speedSchema.optional(),
    helm: idSchema.optional(),
  }),
  run(stage, { runner: id, move: by = 0, wear = 0, speed, helm }) {
    const chase = running(stage, "chase");
    const [runner, pursuit] = [findRunner(chase.runners, id), pursuitOf(stage, chase)];
    if (runner.out) refuse(`${runner.name} is out of the chase.`);
    stage.table.story.tell(`The GM rules on ${runner.name}`);
    runner.speed = speed ?? runner.speed;
    if (wear > 0) wearDown(pursuit, runner, wear);
    else runner.wear = Math.max(0, runner.wear + wear);
    for (const crew of chase.crews)
      if (helm && crew.runner === id && crew.members.includes(helm))
        crew.members = [...new Set([helm, ...crew.members])];
    move(pursuit, runner, by);
    settleChase(stage, chase);
  },
});

const extendChase = command({
  input: z.strictObject({ by: z.int().min(-20).max(20) }),
  run(stage, { by }) {
    const chase = running(stage, "chase");
    extendTrack(chase.track, by);
    layGround(stage, chase);
    stage.table.story.tell("The track is extended");
  },
});

const finishChase = command({
  input: z.strictObject({ ending: z.enum(["caught", "escaped", "stopped"]).default("stopped") }),
  run: (stage, { ending }) => endChase(stage, running(stage, "chase"), ending),
});

export const chaseSetupCommands = { startChase, adjustRunner, extendChase, finishChase };
