import { createContext, use } from "react";
import type { z } from "zod";
import type { Lexicon } from "../../rulebook/rule-file/lexicon.ts";
import type { Word } from "../../rulebook/vocabulary.ts";
import { type JsonSchema, titleOf } from "../kit/index.ts";

export type Fields = Readonly<Record<string, unknown>>;

export interface Shape extends JsonSchema {
  readonly $ref?: string;
  readonly items?: Shape;
  /** The sections whose entries it names, and the other words that it may be. */
  readonly names?: readonly string[];
  readonly words?: readonly string[];
}

/** The words that the form offers. */
export const Words = createContext<(Lexicon & { namesIn(section: string): readonly string[] }) | undefined>(undefined);

export const useWords = (): NonNullable<React.ContextType<typeof Words>> => use(Words) as never;

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  if (!shapes.has(schema)) shapes.set(schema, schema.toJSONSchema({ io: "input", unrepresentable: "any" }) as Shape);
  return shapes.get(schema) as Shape;
}

/** What a field starts as. */
export function firstValue(shape: Shape): unknown {
  if (shape.enum) return shape.enum[0];
  if (shape.type === "boolean") return true;
  if (shape.type === "integer" || shape.type === "number")
    return Math.min(shape.maximum ?? 1, Math.max(shape.minimum ?? 1, 1));
  if (shape.type === "string") return shape.examples?.[0] ?? "";
  if (shape.type === "array") return [];
  return Object.fromEntries((shape.required ?? []).map((key) => [key, firstValue(shape.properties?.[key] ?? {})]));
}

/** The fields with one of them replaced in its place, added at the end, or removed. */
export function replaced(fields: Fields, key: string, value: unknown, newKey = key): Fields {
  const entries = Object.entries({ ...fields, [key]: value }).map(([each, kept]) => [
    each === key ? newKey : each,
    kept,
  ]);
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}

export const optionsOf = (words: readonly Word[]): { value: string; label: string }[] =>
  words.map(({ name }) => ({ value: name, label: titleOf(name) }));
