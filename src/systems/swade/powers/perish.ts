import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { command, figureOf } from "../table/pieces.ts";
import { idSchema, MOST_FIGURES } from "../table/state.ts";
import { settle } from "../table/turns.ts";
import { die } from "../wounds.ts";
import { castOptions, planCasting } from "./casting.ts";
import { paymentOf } from "./payment.ts";

/** The GM lets a caster attempt what the rules refuse as fatal. */
export const perish = command({
  input: z.strictObject({
    figure: idSchema,
    options: castOptions,
    targets: z.int().min(0).max(MOST_FIGURES).default(1),
  }),
  run(table, state, { figure, options, targets }) {
    const self = figureOf(state, table.rules, figure);
    const casting = planCasting(self, options, targets);
    if (typeof casting === "string") refuse(casting);
    if (!paymentOf(table.rules).fatal?.(casting)) refuse("That casting would not kill its caster. Cast it as usual.");
    table.story.tell(self, `casts ${casting.power.name} far beyond all limits`);
    die(table, self, "the power");
    settle(table, state);
  },
});
