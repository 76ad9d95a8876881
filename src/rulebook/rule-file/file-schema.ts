import { z } from "zod";
import { ruleSchema } from "../module.ts";
import type { Lexicon } from "./lexicon.ts";

const ids = z.array(z.string().min(1).max(300)).max(100).optional();

export const settingsSchema = z.record(z.string(), z.unknown()).meta({ id: "settings" });

export const HEAD = {
  $schema: z.string().optional(),
  id: z
    .string()
    .regex(
      /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u,
      "an id is up to 60 letters, digits and hyphens, such as gritty-nights.",
    )
    .optional()
    .describe("What other modules call it; the file's name, when not given"),
  name: z.string().min(1).max(100).optional().describe("Its name in the log"),
  about: z.string().max(2000).optional().describe("A line on what it does"),
  extends: ids.describe("Modules that it switches on and may override, by id or file"),
  excludes: ids.describe("Modules that cannot be on with it"),
  set: settingsSchema.optional().describe("Settings and tables, for everyone"),
  rules: z.array(ruleSchema).max(2000).optional().describe("When/then rules"),
};

/** The shape of a rule file. The words inside its rules are checked apart. */
export function fileSchema({ sections }: Lexicon): z.ZodObject {
  const lists = sections.map(({ name, about, schema }) => [
    name,
    z.array(schema).max(10_000).optional().describe(about),
  ]);
  return z.strictObject({ ...HEAD, ...Object.fromEntries(lists) });
}
