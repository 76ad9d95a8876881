import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { gainBennies, spendBenny } from "../bennies.ts";
import { spendToUnshake } from "../turn.ts";
import { gainGmBennies } from "./deck.ts";
import { command, figureOf, figuresOf, heroesOf } from "./pieces.ts";
import { idSchema, idsSchema } from "./state.ts";
import { settle } from "./turns.ts";

/** Gives Bennies, or takes them when the amount is negative. */
export const bennies = command({
  input: z.strictObject({
    to: z.union([idsSchema, z.enum(["heroes", "gm"])]),
    amount: z.int().min(-20).max(20).default(1),
    why: z.string().max(200).default("the GM"),
  }),
  run(table, state, { to, amount, why }) {
    if (to === "gm") return gainGmBennies(table, state, amount, why);
    for (const self of figuresOf(state, table.rules, to === "heroes" ? heroesOf(state) : to))
      gainBennies(table, self, amount, why);
  },
});

/** The uses of a Benny that no roll offers. */
export const spend = command({
  input: z.strictObject({ figure: idSchema, on: z.enum(["unshake", "story"]) }),
  by: ({ figure }) => figure,
  run(table, state, { figure, on }) {
    const self = figureOf(state, table.rules, figure);
    if (on === "story") return spendBenny(table, self, "to change the story");
    if (!self.state.shaken) refuse("That figure is not Shaken.");
    spendToUnshake(table, self);
    settle(table, state);
  },
});
