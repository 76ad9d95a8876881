import type { z } from "zod";
import { refuse, suggestion } from "../chance/refusal.ts";

export type Path = readonly PropertyKey[];

/** A mistake in someone's input, and where it is. */
export interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** Checks input at the door. `nameOf` says what the user calls the field at a path, such as "--skill". */
export function checked<T>(schema: z.ZodType<T>, input: unknown, nameOf: (path: Path) => string = dotted): T {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  return refuse(
    faultsIn(result.error, schema)
      .map(({ path, message }) => (path.length > 0 ? `${nameOf(path)}: ${message}` : message))
      .join("\n"),
  );
}

export function dotted(path: Path): string {
  return path
    .map((key, place) => (typeof key === "number" ? `[${key}]` : `${place > 0 ? "." : ""}${String(key)}`))
    .join("");
}

/** The first few mistakes that a schema found. A misspelt key comes first, as it is the cause of a missing one. */
export function faultsIn(error: z.ZodError, schema: z.ZodType): Fault[] {
  const issues = error.issues.flatMap(likeliest);
  const misspelt = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.slice(0, 5).map((key) => {
          const known = keysAt(schema, issue.path);
          return {
            path: [...issue.path, key],
            message: `this is not a known field.${known.length > 0 ? ` ${suggestion(key, known)}` : ""}`,
          };
        })
      : [],
  );
  const others = issues.filter(({ code }) => code !== "unrecognized_keys").slice(0, 5);
  return [...misspelt, ...others.map((issue) => ({ path: issue.path, message: issueText(issue) }))].slice(0, 5);
}

/** Of the ways that a value could have fitted a union, the mistakes in the one that it came nearest to. */
export function likeliest(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const nearest = issue.errors
    .filter((faults) => !faults.some(({ code, path }) => code === "invalid_type" && path.length === 0))
    .sort((one, other) => one.length - other.length)[0];
  return nearest?.flatMap((inner) => likeliest({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

interface Wrapper {
  readonly shape?: Readonly<Record<string, z.ZodType>>;
  readonly options?: readonly z.ZodType[];
  readonly getter?: () => z.ZodType;
  readonly innerType?: z.ZodType;
  readonly in?: z.ZodType;
  readonly out?: z.ZodType;
  readonly element?: z.ZodType;
  readonly valueType?: z.ZodType;
}

/** The keys that the object at a path may have. */
function keysAt(schema: z.ZodType | undefined, path: Path): string[] {
  if (!schema) return [];
  const def = schema.def as Wrapper;
  const [step, ...rest] = path;
  if (def.shape) return step === undefined ? Object.keys(def.shape) : keysAt(def.shape[String(step)], rest);
  if (def.element || def.valueType) return step === undefined ? [] : keysAt(def.element ?? def.valueType, rest);
  const inner = def.options ?? [def.innerType, def.in, def.out, def.getter?.()];
  return [...new Set(inner.flatMap((each) => keysAt(each, path)))];
}

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "fields, each as name: value",
  record: "fields, each as name: value",
};

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  if (value === null) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a set of fields";
  const text = String(value);
  return typeof value === "string" ? `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"` : text;
}

export function issueText(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.code !== "custom") return "this is needed, and was not given.";
  if (issue.code === "invalid_value")
    return `${quoted(issue.input)} is not allowed. ${suggestion(String(issue.input), issue.values.map(String))}`;
  // A schema's own message says more than ours could.
  if (!/^(Invalid input|Too (big|small))/.test(issue.message)) return issue.message;
  if (issue.code === "invalid_type")
    return `expected ${KINDS[issue.expected] ?? issue.expected}, not ${quoted(issue.input)}.`;
  if (issue.code === "too_big") return `${sizeText(issue)} is past the limit of ${issue.maximum}.`;
  if (issue.code === "too_small") return `${sizeText(issue)} is too small. The least is ${issue.minimum}.`;
  return `${quoted(issue.input)} is not allowed here.`;
}

function sizeText({ input }: z.core.$ZodIssue): string {
  return typeof input === "string" || Array.isArray(input) ? `a length of ${input.length}` : String(input);
}
