import { nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Entry, Section } from "../../../rulebook/vocabulary.ts";
import type { Feature } from "../sheet.ts";
import { CHOSEN } from "./shorthand.ts";

/** A name on a sheet, taken apart. */
export interface Reading {
  readonly name: string;
  readonly improved: boolean;
  readonly severity: string | undefined;
  readonly times: number;
  readonly details: readonly string[];
}

const IMPROVED = /^imp(?:roved|\.)?(?:\s+|$)/i;
const SEVERITY = /^(minor|major)\b\s*/i;
const TIMES = /(?:^|\s)[x×]\s?(\d{1,2})$|^(\d{1,2})[x×]?$/i;
/** Where a name ends: at a bracket, a colon, a dash between spaces, or a number as in "Size +2". */
const BREAK = /[()[\]:;,—]|\s[-–]\s|\s(?=[+\-−–]?\d)/;

export function readName({ name, detail }: Feature): Reading {
  const read = { improved: false, severity: undefined as string | undefined, times: 1 };
  const parts = [...name.split(BREAK), ...(detail?.split(BREAK) ?? [])].map((part) =>
    part
      .trim()
      .replace(IMPROVED, () => {
        read.improved = true;
        return "";
      })
      .replace(SEVERITY, (_, severity: string) => {
        read.severity ??= severity;
        return "";
      })
      .replace(TIMES, (_, after?: string, alone?: string) => {
        read.times = Math.max(1, Number(after ?? alone));
        return "";
      }),
  );
  const [first = "", ...details] = parts.filter(Boolean);
  return { ...read, name: first, details };
}

type Aliased = Entry & { readonly aliases?: readonly string[] | undefined };

const indexes = new WeakMap<Rules, Map<string, Map<string, Entry[]>>>();

/** A section's entries under their names and aliases. An entry's own name comes last in its list. */
export function byName<E extends Aliased>(section: Section<E>, rules: Rules): ReadonlyMap<string, readonly E[]> {
  const sections = indexes.get(rules) ?? new Map<string, Map<string, Entry[]>>();
  let index = sections.get(section.name);
  if (!index) {
    index = new Map();
    const entries = rules.entries(section);
    const aliased = entries.flatMap((entry) => (entry.aliases ?? []).map((name) => ({ name, entry })));
    for (const { name, entry } of [...aliased, ...entries.map((entry) => ({ name: entry.name, entry }))])
      index.set(nameKey(name), [...(index.get(nameKey(name)) ?? []), entry]);
    indexes.set(rules, sections.set(section.name, index));
  }
  return index as Map<string, E[]>;
}

/** Rules or deeds with what was chosen written in. Those that need a choice are left out when none was made. */
export function withChosen<T>(list: readonly T[], chosen: string | undefined): T[] {
  return list.flatMap((each) => {
    const text = JSON.stringify(each);
    if (!text.includes(CHOSEN)) return [each];
    return chosen ? [JSON.parse(text, (_, value) => (value === CHOSEN ? chosen : value)) as T] : [];
  });
}
