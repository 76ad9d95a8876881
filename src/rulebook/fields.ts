import { spaced } from "../chance/figures.ts";
import { listOf, numberIn, truthIn } from "../chance/typed.ts";
import type { Procedure } from "./procedure.ts";

/** The parts of a JSON Schema that forms and help are made from. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly $ref?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly examples?: readonly unknown[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
}

/** One input of a procedure, as a flag, a form or the manual shows it. */
export interface Field {
  readonly key: string;
  readonly flag: string;
  readonly about: string;
  readonly kind: "flag" | "number" | "text";
  /** It takes several values, with commas between. */
  readonly list: boolean;
  readonly required: boolean;
  readonly usual: unknown;
  /** The only values that it can take. */
  readonly choices: readonly string[] | undefined;
  /** The values that are worth sweeping it over. */
  readonly examples: readonly string[] | undefined;
  readonly least: number | undefined;
  readonly most: number | undefined;
}

export const flagOf = (key: string): string => `--${spaced(key).replaceAll(" ", "-")}`;

export function fieldOf(key: string, shape: Shape, required = false): Field {
  const item = shape.items ?? shape;
  const options = item.anyOf ?? [item];
  const types = options.flatMap(({ type }) => type);
  const listed = options.map((option) => option.enum ?? (option.const === undefined ? undefined : [option.const]));
  const kind = types.includes("number") || types.includes("integer") ? "number" : "text";
  return {
    key,
    flag: flagOf(key),
    about: shape.description ?? "",
    kind: item.type === "boolean" ? "flag" : kind,
    list: shape.items !== undefined,
    required,
    usual: shape.default,
    choices: listed.includes(undefined) ? undefined : listed.flat().map(String),
    examples: shape.examples?.map(String),
    least: item.minimum,
    most: item.maximum,
  };
}

export function fieldsOf({ input }: Procedure): Field[] {
  const { properties = {}, required = [] } = input.toJSONSchema({ io: "input", unrepresentable: "any" }) as Shape;
  return Object.entries(properties).map(([key, shape]) => fieldOf(key, shape, required.includes(key)));
}

/** What was typed for a field, as its schema wants it. Text that fits no better is left for the schema to refuse. */
export function readField({ kind, list, choices }: Field, text: string): unknown {
  const one = (item: string): unknown => {
    const word = item.trim().toLowerCase();
    if (kind === "flag") return truthIn(item) ?? item;
    if (kind === "number") return numberIn(item) ?? item;
    return choices?.find((choice) => choice.toLowerCase() === word) ?? item;
  };
  return list ? listOf(text).map(one) : one(text);
}
