import type { z } from "zod";
import { numberIn, truthIn } from "../../chance/typed.ts";
import { nameKey } from "../condition.ts";
import type { Path } from "../input.ts";

/** Takes over a value whose schema is marked. It returns the value to keep, or undefined to leave it alone. */
export type Marked = (schema: z.ZodType, value: unknown, path: Path) => unknown;

interface Parts {
  readonly type: string;
  readonly shape?: Readonly<Record<string, z.ZodType>>;
  readonly entries?: Readonly<Record<string, unknown>>;
  readonly options?: readonly z.ZodType[];
  readonly innerType?: z.ZodType;
  readonly in?: z.ZodType;
  readonly getter?: () => z.ZodType;
  readonly element?: z.ZodType;
  readonly keyType?: z.ZodType;
  readonly valueType?: z.ZodType;
}

export const isFields = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The known spelling of a word that was typed with other capitals, spaces or hyphens. */
export function spelling(word: string, known: readonly string[]): string | undefined {
  if (known.includes(word)) return word;
  const [only, another] = known.filter((each) => nameKey(each) === nameKey(word));
  return another === undefined ? only : undefined;
}

/**
 * A value as people type it, in the form that its schema wants: "Shaken" for "shaken", "no" for false, one item for a
 * list of one, nothing for an empty field. Whatever still does not fit is left for the schema to refuse.
 */
export function conform(schema: z.ZodType, value: unknown, path: Path, marked: Marked): unknown {
  if (value === null || value === undefined) return schema.def.type === "nullable" ? value : undefined;
  const taken = marked(schema, value, path);
  if (taken !== undefined) return taken;
  const parts = schema.def as Parts;
  const { shape, element, keyType, valueType } = parts;
  const inner =
    parts.innerType ?? parts.in ?? parts.getter?.() ?? parts.options?.find((each) => each.safeParse(value).success);
  if (inner) return conform(inner, value, path, marked);
  if (element)
    return (Array.isArray(value) ? value : [value]).map((item, place) =>
      conform(element, item, [...path, place], marked),
    );
  if (shape && isFields(value))
    return Object.fromEntries(
      Object.entries(value).flatMap(([typed, item]) => {
        const key = spelling(typed, Object.keys(shape));
        if (!key || (key !== typed && Object.hasOwn(value, key))) return [[typed, item]];
        return item === null ? [] : [[key, conform(shape[key] as z.ZodType, item, [...path, typed], marked)]];
      }),
    );
  if (keyType && valueType && isFields(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        conform(keyType, key, [...path, key], marked),
        conform(valueType, item, [...path, key], marked),
      ]),
    );
  if (typeof value === "number" && parts.type === "string") return String(value);
  if (typeof value !== "string") return value;
  if (parts.entries) return spelling(value, Object.values(parts.entries).map(String)) ?? value;
  return (parts.type === "boolean" ? truthIn(value) : parts.type === "number" ? numberIn(value) : value) ?? value;
}
