import type { z } from "zod";
import { numberIn, truthIn } from "../chance/typed.ts";
import { likeliest } from "./input.ts";

const plain = (word: unknown): string =>
  String(word)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]|\.$/g, "");

/** The one thing that a refused value can have meant: "Plain" for plain, "3" for 3, 13 for "13". */
function meant(issue: z.core.$ZodIssue): unknown {
  const { input } = issue;
  if (issue.code === "invalid_type" && issue.expected === "string" && typeof input === "number") return String(input);
  if (typeof input !== "string") return undefined;
  if (issue.code === "invalid_value") return issue.values.find((value) => plain(value) === plain(input));
  if (issue.code !== "invalid_type") return undefined;
  return issue.expected === "number" ? numberIn(input) : issue.expected === "boolean" ? truthIn(input) : undefined;
}

type Holder = Record<PropertyKey, unknown> | undefined;

/** Checks a value from a file, after putting right in it the slips that have only one reading. */
export function parseForgiving<T>(schema: z.ZodType<T>, value: unknown): z.ZodSafeParseResult<T> {
  const result = schema.safeParse(value, { reportInput: true });
  let mended = false;
  for (const issue of result.error?.issues.flatMap(likeliest) ?? []) {
    const holder = issue.path.slice(0, -1).reduce((outer: Holder, key) => outer?.[key] as Holder, value as Holder);
    const [key, right] = [issue.path.at(-1), meant(issue)];
    if (key === undefined || right === undefined || !holder || holder[key] !== issue.input) continue;
    holder[key] = right;
    mended = true;
  }
  return mended ? schema.safeParse(value, { reportInput: true }) : result;
}
