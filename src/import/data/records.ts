import { Refusal, refuse } from "../../chance/refusal.ts";
import { readDataFile } from "../../rulebook/document.ts";
import { isFoundry } from "./foundry.ts";
import { type Fields, isFields } from "./values.ts";

/** Its attributes are a nested map or list, as they are in YAML and never in a stat block. */
const YAML = /^[ -]{0,12}attributes: *(?:\{|\n\s{0,40} (?:- )?(?:name|agility|smarts|spirit|strength|vigou?r):|\[)/im;
const JSON_START = /^(?:\{\s*["}]|\[\s*[{\]])/;
const FRONT_MATTER = /^(?:---|```ya?ml|```statblock)\n([\s\S]*?)\n(?:---|```)$/m;

function jsonValues(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (error) {
    // An old compendium pack has an actor on each line.
    const lines = text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    if (lines.length > 1 && lines.every((line) => line.startsWith("{") && line.endsWith("}")))
      return lines.flatMap(jsonValues);
    return refuse(
      `This looks like JSON, but it is damaged or cut short: ${(error as Error).message}. Export it again.`,
    );
  }
}

function yamlValues(text: string, ours: boolean): unknown[] | undefined {
  const documents = text
    .replace(/^```.*$/gm, "")
    .split(/^---+ *$/m)
    .filter((each) => each.trim());
  try {
    const fenced = !ours && FRONT_MATTER.exec(text);
    if (fenced && YAML.test(fenced[1] ?? "") && !YAML.test(text.replace(fenced[0], ""))) {
      const { value } = readDataFile(fenced[1] ?? "", "The YAML");
      return [
        {
          ...(value as Fields),
          Notes: text
            .replace(fenced[0], "")
            .split(/\n\s*\n/)
            .map((each) => each.trim())
            .filter(Boolean),
        },
      ];
    }
    return documents.map((document) => readDataFile(document, "The YAML").value);
  } catch (error) {
    // Text that only looks like YAML is a stat block after all.
    if (error instanceof Refusal && !ours) return undefined;
    throw error;
  }
}

const hasKey = (record: Fields, key: RegExp): boolean => Object.keys(record).some((each) => key.test(each));

const isCharacter = (record: Fields): boolean =>
  isFoundry(record) || hasKey(record, /^(?:attribute|agility|skills|name$|race_choices)/i);

/** The records in a value, through any lists and wrappers such as `characters:`. */
function recordsIn(value: unknown, depth: number): Fields[] {
  if (depth > 4) return [];
  if (Array.isArray(value)) return value.flatMap((each) => recordsIn(each, depth + 1));
  if (!isFields(value)) return [];
  const inner =
    isFoundry(value) || "attributes" in value
      ? []
      : Object.entries(value).flatMap(([key, each]) =>
          Array.isArray(each)
            ? recordsIn(each, depth + 1).filter((record) => isFoundry(record) || "attributes" in record)
            : isFields(each) && ("attributes" in each || isFoundry(each)) && !("name" in value)
              ? [{ name: key, ...each }]
              : [],
        );
  return inner.length > 0 ? inner : isCharacter(value) ? [value] : [];
}

export interface Records {
  readonly records: readonly Fields[];
  /** A line or two above the data. */
  readonly heading: string;
}

/** Short lines at the top that are not data themselves. */
const HEADING = /^(?:(?![-{["`]|\w+:)[^\n]{1,80}\n\s*){1,2}(?=[-{[`]|\w+:)/;

/** The records of a JSON or YAML text. Undefined if it is neither. */
export function recordsOf(given: string): Records | undefined {
  const whole = given.replace(/\r\n?/g, "\n").trim();
  const [heading = ""] = HEADING.exec(whole) ?? [];
  const text = whole.slice(heading.length);
  const json = text.replace(/^```\w*\n|\n```$/g, "");
  if (JSON_START.test(json)) return { records: recordsIn(jsonValues(json), 0), heading: heading.trim() };
  const spaced = text
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))
    .replace(/(?! )\p{Zs}(?<=^[\p{Zs}-]{0,40}(?:\w{1,30}:)?\p{Zs})/gmu, " ");
  if (!YAML.test(spaced)) return undefined;
  const values = yamlValues(spaced, /^[ -]*armors:/im.test(spaced));
  const records = recordsIn(values, 0).filter((record) => hasKey(record, /^attributes$/i));
  if (records.length === 0) return undefined;
  // Above a record with no name, the heading is its name.
  if (heading && records.length === 1 && !hasKey(records[0] as Fields, /^name$/i))
    return { records: [{ name: heading.replace(/^#+/, "").trim(), ...records[0] }], heading: "" };
  return { records, heading: heading.startsWith("#") ? "" : heading.trim() };
}
