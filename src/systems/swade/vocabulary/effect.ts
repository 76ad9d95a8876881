import type { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import type { Effect } from "../../../rulebook/vocabulary.ts";
import type { Figure } from "../figure.ts";
import type { Context, Situation } from "../situation.ts";

/** Declares something that a rule can `do` to a figure. */
export function effect<Argument>(
  name: string,
  about: string,
  schema: z.ZodType<Argument>,
  apply: (use: Use, self: Figure, argument: Argument, source: string, context: Context) => void,
): Effect<Situation> {
  return {
    name,
    about,
    schema,
    apply: (use, { self, context }, argument, source) => apply(use, self, argument as Argument, source, context),
  };
}
