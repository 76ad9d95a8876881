import { z } from "zod";

/** The `modifiers` field of a command's input: the GM's own bonuses and penalties, which can be added after the roll. */
export const correctable = z
  .array(
    z.strictObject({
      label: z.string().max(60),
      value: z.int().min(-50).max(50),
      /** Which of the action's rolls it changes; the main one, when absent. */
      to: z.enum(["roll", "damage"]).optional(),
    }),
  )
  .max(20)
  .default([]);

export type Corrections = z.output<typeof correctable>;
