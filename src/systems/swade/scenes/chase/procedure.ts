import { z } from "zod";
import { at } from "../../../../chance/lists.ts";
import { procedure } from "../../../../rulebook/procedure.ts";
import { CHASE_OUTCOME, chaseFields, startingLine } from "../../../../scenes/chase-procedure.ts";
import { roundsSchema } from "../../../../scenes/schemas.ts";
import { traitSchema } from "../../trait.ts";
import { extraField, modifierField, someone } from "../cast.ts";
import { FLEE_GAP } from "./manoeuvres.ts";
import { runChase, USUAL_FLEE_GAP } from "./run.ts";
import { chaseTravel, TRAVELS, UNHARMED } from "./state.ts";

export const USUAL_ROUNDS = 5;

const speed = z.int().min(0).max(100_000).default(6);

export const chase = procedure({
  name: "chase",
  about: "A whole chase, with everyone going flat out, the quarry moving first, and each card from a full deck",
  input: z.strictObject({
    quarry: traitSchema.describe("The quarry's manoeuvring skill"),
    pursuers: z.array(traitSchema).min(1).max(6).describe("Each pursuer's manoeuvring skill"),
    ...chaseFields,
    travel: z.enum(TRAVELS).default("foot").describe("Sets what a Critical Failure does"),
    quarrySpeed: speed.describe("The quarry's Pace or Top Speed"),
    pursuerSpeed: speed.describe("The pursuers' Pace or Top Speed"),
    quarryHandling: modifierField.describe("The Handling of the quarry's vehicle"),
    pursuerHandling: modifierField.describe("The Handling of the pursuers' vehicles"),
    extras: extraField.describe("The pursuers are Extras"),
    rounds: roundsSchema.default(USUAL_ROUNDS).describe("The rounds before time runs out"),
    fleeAt: z.int().min(FLEE_GAP).max(20).default(USUAL_FLEE_GAP).describe("The gap at which the quarry tries to Flee"),
  }),
  outcome: CHASE_OUTCOME,
  examples: [
    { quarry: "d8", pursuers: ["d6"], extras: true, rounds: 3 },
    { quarry: "d6", pursuers: ["d6"], travel: "driving", gap: 4, rounds: 1, fleeAt: 4, pursuerSpeed: 12 },
    { quarry: "d6", pursuers: ["d8", "d4"], travel: "mounted", finish: 2, rounds: 1 },
  ],
  run(use, input, rules) {
    const { travel, rounds, fleeAt } = input;
    const { skill } = rules.get(chaseTravel)[travel];
    const { track, markers } = startingLine(input, input.pursuers.length, input.quarrySpeed, input.pursuerSpeed);
    const drivers = [input.quarry, ...input.pursuers].map((die, place) =>
      someone(at(markers, place).name, { [skill]: die }, rules, place > 0 && input.extras),
    );
    const runners = markers.map((marker) => ({
      ...marker,
      ...UNHARMED,
      travel,
      skill,
      handling: marker.side === "quarry" ? input.quarryHandling : input.pursuerHandling,
    }));
    const end = runChase(use, {
      track,
      runners,
      driver: ({ id }) => at(drivers, Number(id)),
      taken: 0,
      rounds,
      fleeAt,
    });
    return { ending: end.ending, rounds: end.rounds };
  },
});
