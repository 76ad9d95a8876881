import { labelNamed } from "../text/labels.ts";
import { keyOf } from "../words.ts";
import { type Fields, isFields } from "./values.ts";

const wordsOf = (key: string): string => key.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
const DESCRIBES = [
  "detail",
  "desc",
  "description",
  "text",
  "effect",
  "notes",
  "note",
  "value",
  "die",
  "dice",
  "severity",
  "type",
];

/** A value of any shape as the words that a stat block would use for it. */
function phrase(value: unknown, depth = 0): string {
  if (depth > 6) return "";
  if (Array.isArray(value)) return value.map((each) => phrase(each, depth + 1)).join(", ");
  if (!isFields(value)) return String(value ?? "").replace(/\s+/g, " ");
  return Object.entries(value)
    .map(([key, inner]) => [DESCRIBES.includes(keyOf(key)) ? "" : wordsOf(key), phrase(inner, depth + 1)] as const)
    .flatMap(([key, said]) => (said && said !== "false" ? `${key} ${said === "true" ? "" : said}`.trim() : []))
    .join(", ");
}

function entryOf(entry: unknown): string {
  if (!isFields(entry)) return phrase(entry);
  const named = Object.keys(entry).find((key) => keyOf(key) === "name");
  const { [named ?? ""]: name, ...rest } = entry;
  if (!named)
    return Object.entries(entry)
      .map(([key, value]) => `${wordsOf(key)}: ${phrase(value)}`)
      .join("; ");
  return [phrase(name), phrase(rest)].filter(Boolean).join(": ");
}

/** Someone's own YAML or JSON as a stat block, so that one reader knows all the ways of naming things. */
export function looseText(record: Fields, depth = 0): string {
  const lines = Object.entries(record).map(([key, value]) => {
    const label = wordsOf(key);
    const kind = labelNamed(label);
    if (typeof value !== "object" || value === null) return `${label}: ${phrase(value) || "-"}`;
    if (
      isFields(value) &&
      depth < 3 &&
      (!kind || kind === "numbers" || Object.keys(value).some((inner) => labelNamed(inner) === "skills"))
    )
      return looseText(value, depth + 1);
    const entries = Array.isArray(value)
      ? value.map(entryOf)
      : Object.entries(value).map(([name, inner]) => entryOf({ [name]: inner }));
    if (kind === "attributes" || kind === "skills")
      return `${label}: ${entries.map((entry) => entry.replace(/(^|: )(4|6|8|10|12)\b/, "$1d$2")).join(", ")}`;
    return kind ? [`${label}:`, ...entries.map((entry) => `• ${entry}`)].join("\n") : `${label}: ${entries.join(", ")}`;
  });
  return lines.join("\n");
}
