import { isFields } from "../../rulebook/rule-file/conform.ts";
import { plainProse } from "../text/tidy.ts";

export type Fields = Readonly<Record<string, unknown>>;

export { isFields };

/** The value at a dotted path in data of no known shape. */
export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((inner, key) => (isFields(inner) ? inner[key] : undefined), data);

/** Exports store numbers as numbers, as strings, as "" and as null. */
export function numberAt(data: unknown, path: string): number | undefined {
  const value = valueAt(data, path);
  const number =
    typeof value === "number" ? Math.trunc(value) : typeof value === "string" ? Number.parseInt(value, 10) : Number.NaN;
  return Number.isFinite(number) ? number || 0 : undefined;
}

export function positiveAt(data: unknown, path: string): number | undefined {
  const number = numberAt(data, path);
  return number !== undefined && number > 0 ? number : undefined;
}

export function textAt(data: unknown, path: string): string {
  const value = valueAt(data, path);
  return typeof value === "string" || typeof value === "number" ? plainProse(String(value)) : "";
}

export const flagAt = (data: unknown, path: string): true | undefined => valueAt(data, path) === true || undefined;

export function listAt(data: unknown, path: string): Fields[] {
  const value = valueAt(data, path);
  return Array.isArray(value) ? value.filter(isFields) : [];
}

export const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("; ");
