import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { GM_ONLY, secretOf } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { findRunner } from "../../../scenes/chase-moves.ts";
import { layTrack } from "../../../scenes/chase-table.ts";
import { extendTrack, MOST_RUNNERS, SIDES } from "../../../scenes/chase-track.ts";
import { layoutFields, placeSchema } from "../../../scenes/schemas.ts";
import { openRound } from "../../../scenes/turns.ts";
import { CHASE_KINDS, type ChaseKind, chaseKinds, complicationSchema } from "../chase/complications.ts";
import { move } from "../chase/manoeuvres.ts";
import { type Course, LAGGING, type Runner } from "../chase/state.ts";
import { freeDashes } from "../chase/strain.ts";
import { bonusSchema } from "../fields.ts";
import { hazardSchema } from "../hazard.ts";
import { dcSchema, positionDc } from "../settings.ts";
import { abilityModifier, findSkill, nameSchema, sheetSchema } from "../sheet.ts";
import { command, enrol, findParty, idSchema, inInitiativeOrder, initiativeField } from "./characters.ts";
import { addComplication, chaseTable, endChase, goesOn } from "./chase-turn.ts";
import { castOf, clearStage } from "./scenes.ts";
import type { Character, FifthState } from "./state.ts";

/** A group of characters, the first at the helm; or, with none, NPCs who are just a name and a bonus. */
const entrantSchema = z.strictObject({
  name: nameSchema.optional(),
  side: z.enum(SIDES),
  at: placeSchema,
  members: z.array(idSchema).max(50).default([]),
  bonus: bonusSchema.default(0),
  speed: z.int().min(0).max(2000).optional(),
  /** It rides or sails, which is the way in any chase but one on foot. */
  vehicle: z.boolean().optional(),
  skill: nameSchema.optional(),
  defenders: z.boolean().default(false),
});

export type Entrant = z.output<typeof entrantSchema>;

export const chaseSetupSchema = z.strictObject({
  name: nameSchema.default("Chase"),
  kind: z.enum(CHASE_KINDS).default("foot"),
  runners: z.array(entrantSchema).max(MOST_RUNNERS),
  initiative: initiativeField,
  ...layoutFields,
  feet: z.int().min(1).max(100_000).optional(),
  dc: dcSchema.optional(),
  hazard: hazardSchema.default(0),
  lagging: z.enum(LAGGING).default("pack"),
  tracking: nameSchema.optional(),
  tiring: z.boolean().default(false),
});

export function runnerFor(
  id: string,
  entrant: Entrant,
  crew: readonly Character[],
  kind: ChaseKind,
  rules: Rules,
): Runner {
  const { sheet, exhaustion } = at(crew, 0);
  const vehicle = entrant.vehicle ?? kind !== "foot";
  const usual =
    rules.get(chaseKinds)[vehicle && kind === "foot" ? "mounted" : vehicle || kind === "flying" ? kind : "foot"];
  return {
    id,
    name: entrant.name ?? sheet.name,
    side: entrant.side,
    at: entrant.at,
    speed: entrant.speed ?? (vehicle ? usual.feet : Math.min(...crew.map((each) => each.sheet.speed))),
    skill: findSkill(entrant.skill ?? usual.skill, rules).name,
    vehicle,
    bonusDash: !vehicle && crew.every((each) => each.sheet.bonusDash),
    dashes: freeDashes(abilityModifier(sheet.abilities.Constitution)),
    exhaustion: vehicle ? 0 : exhaustion,
    defenders: entrant.defenders,
  };
}

export function courseFor(setup: z.output<typeof chaseSetupSchema>, runners: Runner[], rules: Rules): Course {
  const { kind, length, finish, hazard, lagging, tracking, tiring, rounds } = setup;
  return {
    kind,
    feet: setup.feet ?? rules.get(chaseKinds)[kind].feet,
    dc: setup.dc ?? rules.get(positionDc),
    hazard,
    lagging,
    ...(tracking && { tracking: findSkill(tracking, rules).name }),
    tiring,
    ...(rounds && { rounds }),
    track: layTrack(runners, length, finish),
    runners,
    obstacles: [],
  };
}

export function standInSheet({ name, bonus }: Entrant): Character["sheet"] {
  return sheetSchema.parse({
    name: name ?? refuse("Give each group a name, or put a character in it."),
    npc: true,
    bonus,
  });
}

function crewFor(table: Sitting, state: FifthState, entrant: Entrant): Character[] {
  if (entrant.members.length > 0) return findParty(state, entrant.members);
  return [Object.assign(enrol(table, state, standInSheet(entrant)), { passing: true })];
}

const startChase = command({
  input: chaseSetupSchema,
  run(table, state, setup) {
    clearStage(table, state);
    findParty(
      state,
      setup.runners.flatMap(({ members }) => members),
    );
    table.story.tell(`${setup.name} begins`);
    const groups = setup.runners.map((entrant) => {
      const crew = crewFor(table, state, entrant);
      return { crew, runner: runnerFor(table.newId(), entrant, crew, setup.kind, table.rules) };
    });
    const course = courseFor(
      setup,
      groups.map(({ runner }) => runner),
      table.rules,
    );
    const helms = inInitiativeOrder(
      table,
      groups.map(({ crew }) => at(crew, 0)),
      setup.initiative,
    );
    course.runners = helms.flatMap((helm) => groups.filter(({ crew }) => crew[0] === helm).map(({ runner }) => runner));
    state.scene = {
      kind: "chase",
      name: setup.name,
      course,
      crews: groups.map(({ crew, runner }) => ({ runner: runner.id, members: crew.map(({ id }) => id) })),
      boarders: [],
      turns: openRound(
        1,
        course.runners.map(({ id }) => id),
      ),
      used: { action: false, moved: false },
      complications: [],
      owed: false,
    };
  },
});

/** A latecomer acts last in each round. Its place is counted as the track is numbered now. */
const addRunner = command({
  input: entrantSchema,
  run(table, state, entrant) {
    const { chase, course } = chaseTable(table, state);
    const where = course.track.first + entrant.at - 1;
    if (course.runners.length >= MOST_RUNNERS) refuse(`A chase holds at most ${MOST_RUNNERS} groups.`);
    if (where > course.track.last - Number(course.track.finish))
      refuse("That is at or past the end of the track. Extend it first.");
    findParty(state, [...castOf(chase), ...entrant.members]);
    const crew = crewFor(table, state, entrant);
    const runner = runnerFor(table.newId(), { ...entrant, at: where }, crew, course.kind, table.rules);
    course.runners.push(runner);
    chase.crews.push({ runner: runner.id, members: crew.map(({ id }) => id) });
    chase.turns.waiting.push(runner.id);
    table.story.tell(runner.name, "joins the chase");
  },
});

/** The DM's hand on the track. */
const adjustChase = command({
  input: z.strictObject({
    extend: z.int().min(-20).max(20).optional(),
    dc: dcSchema.optional(),
    obstacle: z.strictObject({ at: z.int(), complication: complicationSchema.optional() }).optional(),
  }),
  run(table, state, { extend, dc, obstacle }) {
    const { story, rules } = table;
    const { course } = chaseTable(table, state);
    if (extend) {
      extendTrack(course.track, extend);
      story.tell("The track is extended");
    }
    if (dc) {
      course.dc = dc;
      story.tell(`The DC to Change Position is now ${dc}`);
    }
    if (!obstacle) return;
    const { at: where, complication } = obstacle;
    if (where < course.track.first || where > course.track.last)
      refuse("That interval is not on the track. Extend it first.");
    if (complication?.skill) findSkill(complication.skill, rules);
    course.obstacles = course.obstacles.filter((each) => each.at !== where);
    if (complication) course.obstacles.push({ at: where, complication });
    story.tell(secretOf([GM_ONLY], complication ? `${complication.name} lies in wait` : "An interval is cleared"));
  },
});

/** The DM's hand on one runner. */
const adjustRunner = command({
  input: z.strictObject({
    runner: idSchema,
    move: z.int().min(-20).max(20).optional(),
    speed: z.int().min(0).max(2000).optional(),
    bonusDash: z.boolean().optional(),
    defenders: z.boolean().optional(),
    complicate: z.boolean().optional(),
  }),
  run(table, state, { runner: id, move: by, complicate, speed, bonusDash, defenders }) {
    const chase = chaseTable(table, state);
    const runner = findRunner(chase.course.runners, id);
    if (runner.out) refuse(`${runner.name} is out of the chase.`);
    table.story.tell(`The DM rules on ${runner.name}`, speed !== undefined && `: speed ${speed} ft`);
    runner.speed = speed ?? runner.speed;
    runner.bonusDash = bonusDash ?? runner.bonusDash;
    runner.defenders = defenders ?? runner.defenders;
    if (complicate) addComplication(chase, runner);
    move(chase, runner, by ?? 0);
    goesOn(chase);
  },
});

const finishChase = command({
  input: z.strictObject({ ending: z.enum(["caught", "escaped", "stopped"]).default("stopped") }),
  run: (table, state, { ending }) => endChase(chaseTable(table, state), ending),
});

export const chaseSetupCommands = { startChase, addRunner, adjustChase, adjustRunner, finishChase };
