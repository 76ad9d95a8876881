import { z } from "zod";
import { procedure } from "../../../rulebook/procedure.ts";
import { RANKS } from "../sheet.ts";
import { perInput, plainSheet, standIn } from "../stand-in.ts";
import { traitSchema } from "../trait.ts";
import { bareCasting, castBare, sustaining } from "./bare.ts";
import { POWER_POINTS } from "./words.ts";

const input = z.strictObject({
  skill: traitSchema.describe("The arcane skill"),
  cost: z
    .int()
    .min(0)
    .max(100)
    .meta({ examples: [1, 2, 3, 4, 6, 8, 10] })
    .describe("The Power Points, modifiers included"),
  modifier: z
    .int()
    .min(-100)
    .max(100)
    .default(0)
    .meta({ examples: [-4, -2, 0, 2] })
    .describe("Added to the roll"),
  short: z.int().min(0).max(100).default(0).describe("Points left unpaid, at −1 each"),
  sustained: z.int().min(0).max(20).default(0).describe("Powers already kept up, for rules in which that hinders"),
  rank: z.enum(RANKS).default("novice").describe("The caster's Rank, for rules in which that matters"),
  channeling: z.boolean().default(false).describe("The caster has the Channeling Edge"),
  extra: z.boolean().default(false).describe("The caster is an Extra"),
});

const sheetOf = perInput(({ skill, cost, rank, channeling, extra }: z.output<typeof input>) =>
  plainSheet("Caster", {
    wildCard: !extra,
    rank,
    skills: { Spellcasting: skill },
    powerPoints: Math.max(10, cost),
    edges: channeling ? [{ name: "Channeling" }] : [],
  }),
);

export const cast = procedure({
  name: "cast",
  about: "One casting roll, paid for as the rules in force say",
  input,
  outcome: {
    success: "The power works",
    raise: "It works with a raise",
    backlash: "The caster suffers Backlash",
    shaken: "The caster is Shaken afterwards",
    fatigue: "The Fatigue that the caster takes",
    wounds: "The Wounds that the caster takes",
    spent: "The Power Points spent",
  },
  examples: [
    { skill: "d8", cost: 2 },
    { skill: "d10", cost: 2, channeling: true, extra: true },
  ],
  run(use, given, rules) {
    const caster = standIn(sheetOf(given), rules, sustaining(given.sustained));
    const casting = bareCasting(caster, given.cost, 0, given.short ? { short: given.short } : {});
    const { success, raise, backlash } = castBare(use, casting, [{ label: "modifier", value: given.modifier }]);
    const { shaken, fatigue, wounds } = caster.state;
    return { success, raise, backlash, shaken, fatigue, wounds, spent: caster.spent(POWER_POINTS) };
  },
});
