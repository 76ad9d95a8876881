import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { CHASE_OUTCOME, chaseFields, startingLine } from "../../../scenes/chase-procedure.ts";
import type { Marker } from "../../../scenes/chase-track.ts";
import { roundsSchema } from "../../../scenes/schemas.ts";
import { bareRoller } from "../check.ts";
import { bonusField, bonusSchema, hazardField } from "../fields.ts";
import { dcSchema, positionDc } from "../settings.ts";
import { CHASE_KINDS, chaseKinds } from "./complications.ts";
import { FLEE_GAP } from "./manoeuvres.ts";
import { runChase } from "./run.ts";
import { type Course, LAGGING, type Runner } from "./state.ts";
import { freeDashes } from "./strain.ts";

export const USUAL_FLEE_GAP = 3;
export const USUAL_ROUNDS = 10;

const speed = z.int().min(0).max(2000);

export const chase = procedure({
  name: "5e chase",
  about: "A whole chase, with everyone running flat out and the quarry moving first",
  input: z.strictObject({
    quarry: bonusField.describe("The quarry's manoeuvring bonus"),
    pursuers: z.array(bonusSchema).min(1).max(6).describe("Each pursuer's manoeuvring bonus"),
    ...chaseFields,
    kind: z.enum(CHASE_KINDS).default("foot").describe("Sets the length of an interval, and the complications"),
    quarrySpeed: speed.optional().describe("In feet; one interval, if left out"),
    pursuerSpeed: speed.optional().describe("In feet; one interval, if left out"),
    dc: dcSchema.optional().describe("The DC to Change Position; 15 under the usual rules"),
    rounds: roundsSchema.default(USUAL_ROUNDS).describe("The rounds before time runs out"),
    fleeAt: z.int().min(FLEE_GAP).max(20).default(USUAL_FLEE_GAP).describe("The gap at which the quarry tries to Flee"),
    lagging: z
      .enum(LAGGING)
      .default("pack")
      .describe("How pursuers lose the trail: 2 behind everyone, 4 behind the quarry, or never"),
    complicationBelow: hazardField,
    constitution: z
      .int()
      .min(-5)
      .max(10)
      .optional()
      .describe("Everyone's Constitution modifier; if given, Dashing on foot can exhaust"),
  }),
  outcome: CHASE_OUTCOME,
  examples: [
    { quarry: 5, pursuers: [3], gap: 2 },
    { quarry: 4, pursuers: [4], gap: 1, rounds: 5, constitution: -1, complicationBelow: 5, lagging: "loners" },
    { quarry: 6, pursuers: [7, 2], kind: "ship", pursuerSpeed: 120, finish: 5, rounds: 4 },
  ],
  run(use, input, rules) {
    const { kind, constitution, quarrySpeed, pursuerSpeed } = input;
    if (constitution !== undefined && kind !== "foot")
      refuse("Only runners on foot tire. Leave out the Constitution, or make it a foot chase.");
    const { feet, skill } = rules.get(chaseKinds)[kind];
    const bonuses = [input.quarry, ...input.pursuers];
    const { track, markers } = startingLine(input, input.pursuers.length, quarrySpeed ?? feet, pursuerSpeed ?? feet);
    const runner = (marker: Marker): Runner => ({
      ...marker,
      skill,
      vehicle: kind !== "foot",
      bonusDash: false,
      dashes: freeDashes(constitution ?? 0),
      exhaustion: 0,
      defenders: false,
    });
    const course: Course = {
      kind,
      feet,
      dc: input.dc ?? rules.get(positionDc),
      hazard: input.complicationBelow,
      lagging: input.lagging,
      tiring: constitution !== undefined,
      track,
      runners: markers.map(runner),
      obstacles: [],
    };
    const { ending, rounds } = runChase(use, rules, {
      course,
      roller: ({ id, name }, rolled) =>
        bareRoller(rolled, (rolled === "Constitution" ? constitution : undefined) ?? bonuses[Number(id)] ?? 0, {
          id,
          name,
        }),
      taken: 0,
      rounds: input.rounds,
      fleeAt: input.fleeAt,
    });
    return { ending, rounds };
  },
});
