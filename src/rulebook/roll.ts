import { z } from "zod";
import { notationOdds, rollNotation } from "../chance/notation/notation.ts";
import { parseNotation } from "../chance/notation/parse.ts";
import { procedure } from "./procedure.ts";

/** Dice notation as a procedure. It belongs to no system, and no house rule changes what was typed. */
export const rollProcedure = procedure({
  name: "roll",
  about: "Dice, as typed in SavageBot, Foundry or Roll20",
  input: z.strictObject({
    notation: z.string().describe("The dice, such as s8+1, 2d6!+d8! or 4d6k3"),
    strength: z.string().optional().describe("The die that Str stands for, in damage such as Str+d6"),
  }),
  positional: "notation",
  outcome: {
    total: "The total",
    successes: "0 for a failure, 1 for a success, and one more for each raise",
    criticalFailure: "The roll is a Critical Failure",
    hits: "How many of several dice or rolls succeed",
    shaken: "The damage reaches the Toughness",
    wounds: "The Wounds that the damage deals",
    success: "The roll over or under succeeds",
    margin: "How far it beats its target",
  },
  examples: [
    { notation: "s8+1" },
    { notation: "e6-1+d4!" },
    { notation: "3s8-2" },
    { notation: "Str+d6t7", strength: "d8" },
    { notation: "tn10-:4d6r1kl3" },
    { notation: "2x(floor({d6xo,2d4}kh/2)+3d6s5f1)[0:4]" },
  ],
  run: (use, { notation, strength }) => rollNotation(use, parseNotation(notation, strength)),
  solve: ({ notation, strength }) => notationOdds(parseNotation(notation, strength)),
});
