import { z } from "zod";
import { at } from "../chance/lists.ts";
import { refuse } from "../chance/refusal.ts";
import { dotted, issueText } from "../rulebook/input.ts";
import { alike, isTree, type Path } from "./changes.ts";

/** The schema of each part of a value, when the whole has no rule of its own that the parts could break. */
function partsOf(schema: z.ZodType): ((key: string) => z.ZodType | undefined) | undefined {
  if (schema.def.checks?.some((check) => check._zod.def.check === "custom")) return undefined;
  if (schema instanceof z.ZodObject) return (key) => schema.shape[key];
  if (schema instanceof z.ZodRecord) return () => schema.valueType as z.ZodType;
  if (schema instanceof z.ZodArray) return () => schema.element as z.ZodType;
  return "innerType" in schema.def ? partsOf(schema.def.innerType as z.ZodType) : undefined;
}

/**
 * A value as its schema reads it, sharing with `was` all that has not changed. Only what has changed is checked, so
 * that a command costs little more in a large fight than in a small one.
 */
export function conformed(schema: z.ZodType, value: unknown, was: unknown, path: Path = []): unknown {
  if (value === was) return was;
  const parts = isTree(value) && isTree(was) && Array.isArray(value) === Array.isArray(was) && partsOf(schema);
  if (parts) {
    const [keys, oldKeys] = [Object.keys(value), Object.keys(was)];
    if (keys.length === oldKeys.length && keys.every((key, place) => key === oldKeys[place] && parts(key))) {
      const kept = keys.map((key) =>
        alike(value[key], was[key])
          ? was[key]
          : conformed(parts(key) as z.ZodType, value[key], was[key], [...path, key]),
      );
      if (keys.every((key, place) => kept[place] === was[key])) return was;
      return Array.isArray(value) ? kept : Object.fromEntries(keys.map((key, place) => [key, kept[place]]));
    }
  }
  if (alike(value, was)) return was;
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const issue = at(result.error.issues, 0);
  return refuse(`That would put ${dotted([...path, ...issue.path])} out of bounds. ${issueText(issue)}`);
}
