import { z } from "zod";
import { procedure } from "../../../rulebook/procedure.ts";
import { rollOpposed } from "../opposed.ts";
import { rollFor } from "../roll.ts";
import { perInput, standIn } from "../stand-in.ts";
import { traitSchema } from "../trait.ts";
import { bennies, checkWounds, edgeNames, extra, modifier, named, rerolling, sheetWith, wounds } from "./fields.ts";

const input = z.strictObject({
  die: traitSchema.describe("The Trait's die"),
  modifier,
  target: z.int().min(1).max(100).optional().describe("The target number, if it is not the usual one"),
  against: traitSchema.optional().describe("A Wild Card's die that resists, for an opposed roll"),
  extra,
  group: z.boolean().default(false).describe("Like Extras roll as one, with a Wild Die"),
  bennies,
  name: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .default("Trait")
    .meta({ rare: true })
    .describe("Which Trait it is, for rules that care"),
  edges: edgeNames.describe("The roller's Edges"),
  wounds: wounds.meta({ rare: true }).describe("The roller's Wounds"),
});

const sheetsOf = perInput(({ name, die, against, extra, group, edges, wounds }: z.output<typeof input>) => {
  checkWounds(extra || group, wounds);
  return {
    roller: sheetWith("Roller", die, !extra && !group, [name], { edges: named(edges) }),
    resister: against && sheetWith("Opponent", against, true, [name]),
  };
});

export const traitRoll = procedure({
  name: "trait",
  about: "A Trait roll under the rules in force: alone, as a group or opposed, with Benny rerolls",
  input,
  outcome: {
    successes: "0 for a failure, 1 for a success, and one more for each raise",
    criticalFailure: "The roll that is kept is a Critical Failure",
    bennies: "The Bennies that the roller has left",
  },
  examples: [
    { die: "d8" },
    { die: "d6", modifier: -2, bennies: 2, name: "Spirit", wounds: 1 },
    { die: "d8", against: "d6", group: true },
    { die: "d4-2", extra: true, target: 6 },
  ],
  run(given, asked, rules) {
    const use = rerolling(given);
    const { roller, resister } = sheetsOf(asked);
    const self = standIn(roller, rules, { bennies: asked.bennies, wounds: asked.wounds });
    const modifiers = [{ label: "modifier", value: asked.modifier }];
    const check = { trait: asked.name, group: asked.group, modifiers, target: { value: asked.target } };
    const { successes, criticalFailure } = resister
      ? rollOpposed(use, self, check, standIn(resister, rules), { trait: asked.name })
      : rollFor(use, self, check);
    return { successes, criticalFailure, bennies: self.state.bennies };
  },
});
