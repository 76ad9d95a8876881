import type { z } from "zod";
import { titleOf } from "./words.ts";

/** As much of JSON Schema as a form reads. `title`, `rare` and `labels` come from a field's `meta`. */
export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly JsonSchema[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly examples?: readonly unknown[];
  /** Folded away under "More options". */
  readonly rare?: boolean;
  /** It is the id of a figure at the table. */
  readonly figure?: boolean;
  /** What to call each choice. */
  readonly labels?: Readonly<Record<string, string>>;
}

export interface SchemaField extends JsonSchema {
  readonly name: string;
  readonly label: string;
  /** It may be left out, and has no default. */
  readonly optional: boolean;
  readonly choices?: readonly (string | number)[];
}

export function choicesOf(schema: JsonSchema | undefined): (string | number)[] | undefined {
  const listed = schema?.enum ?? schema?.anyOf?.flatMap((each) => each.enum ?? [each.const]);
  return listed?.every((each) => typeof each === "string" || typeof each === "number") ? [...listed] : undefined;
}

/** The fields of an object's schema. A page that is given JSON Schema need not load zod. */
export function fieldsOf(schema: z.ZodType | JsonSchema): SchemaField[] {
  const json =
    "toJSONSchema" in schema ? (schema.toJSONSchema({ io: "input", unrepresentable: "any" }) as JsonSchema) : schema;
  return Object.entries(json.properties ?? {}).map(([name, field]) => ({
    ...field,
    name,
    label: field.title ?? titleOf(name),
    optional: field.default === undefined && !json.required?.includes(name),
    choices: choicesOf(field),
  }));
}
