import type { z } from "zod";
import { refuse, suggestion } from "../chance/refusal.ts";

/** Checks input at the door. `nameOf` says what the user calls the field at a path, such as "--skill". */
export function checked<T>(
  schema: z.ZodType<T>,
  input: unknown,
  nameOf: (path: readonly PropertyKey[]) => string = dotted,
): T {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  return refuse(
    result.error.issues
      .slice(0, 5)
      .map((issue) => (issue.path.length > 0 ? `${nameOf(issue.path)}: ${issueText(issue)}` : issueText(issue)))
      .join("\n"),
  );
}

export function dotted(path: readonly PropertyKey[]): string {
  return path
    .map((key, place) => (typeof key === "number" ? `[${key}]` : `${place > 0 ? "." : ""}${String(key)}`))
    .join("");
}

export function issueText(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.code !== "custom") return "this is needed, and was not given.";
  if (issue.code === "invalid_value")
    return `"${String(issue.input)}" is not allowed. ${suggestion(String(issue.input), issue.values.map(String))}`;
  return issue.message;
}
