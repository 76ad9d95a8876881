import { useMemo } from "react";
import { fingerprint, withoutBlanks } from "../../import/draft.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { starters } from "../../systems/swade/starters/index.ts";
import { randomId } from "../connection/credentials.ts";
import { shelve, useShelf } from "../connection/shelf.ts";

/** The kinds of thing that the library keeps on the shelf. */
export const CHARACTER = "character";
export const ENCOUNTER = "encounter";

export interface Entry {
  readonly id: string;
  readonly sheet: Sheet;
  /** It ships with the app, so a change to it is saved as a copy. */
  readonly starter: boolean;
}

const STARTERS: readonly Entry[] = starters.map((sheet, place) => ({ id: `starter-${place}`, sheet, starter: true }));

/** The GM's own characters by name, then the starters. Undefined while they load. */
export function useLibrary(): readonly Entry[] | undefined {
  const kept = useShelf<Sheet>(CHARACTER);
  return useMemo(() => {
    const own = kept?.map(({ id, value }) => ({ id, sheet: value, starter: false }));
    return own && [...own.sort((one, other) => one.sheet.name.localeCompare(other.sheet.name)), ...STARTERS];
  }, [kept]);
}

/** Saves a sheet, in place of any with the same id. Gives the id, or nothing if it was not saved. */
export async function save(sheet: Sheet, id = randomId()): Promise<string | undefined> {
  return (await shelve(CHARACTER, [{ id, value: withoutBlanks(sheet) }])).ok ? id : undefined;
}

/** Adds the sheets that the library does not already hold. Gives their ids, or nothing if they were not saved. */
export async function keep(sheets: readonly Sheet[], library: readonly Entry[]): Promise<string[] | undefined> {
  const held = new Set(library.map(({ sheet }) => fingerprint(sheet)));
  const items = sheets
    .filter((sheet) => held.size < held.add(fingerprint(sheet)).size)
    .map((sheet) => ({ id: randomId(), value: withoutBlanks(sheet) }));
  return items.length === 0 || (await shelve(CHARACTER, items)).ok ? items.map(({ id }) => id) : undefined;
}

const folded = (text: string): string => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
const searchable = new WeakMap<Sheet, string>();

function wordsOf(sheet: Sheet): string {
  const { name, ancestry, rank, wildCard, skills, edges, hindrances, abilities, powers, weapons, gear, notes } = sheet;
  const names = [...edges, ...hindrances, ...abilities, ...powers, ...weapons].map((each) => each.name);
  const words =
    searchable.get(sheet) ??
    folded(
      [
        name,
        ancestry,
        rank,
        wildCard ? "Wild Card" : "Extra",
        ...Object.keys(skills),
        ...names,
        ...gear,
        ...notes,
      ].join(" "),
    );
  searchable.set(sheet, words);
  return words;
}

export const matches = (text: string, query: string): boolean =>
  folded(query)
    .split(/\s+/)
    .every((word) => folded(text).includes(word));

/** The entries with every word of the query somewhere on their sheet; those with them in the name come first. */
export function search(entries: readonly Entry[], query: string): Entry[] {
  const words = folded(query).split(/\s+/);
  const found = entries.filter(({ sheet }) => words.every((word) => wordsOf(sheet).includes(word)));
  const named = new Set(found.filter(({ sheet }) => matches(sheet.name, query)));
  return [...named, ...found.filter((entry) => !named.has(entry))];
}

export const isHero = ({ wildCard, bennies = 0, rank, ancestry }: Sheet): boolean =>
  wildCard && (bennies >= 3 || Boolean(rank && ancestry));

/** The line under a name in a list. */
export function gist({ wildCard, parry, toughness, armor, weapons: [weapon], powers }: Sheet): string {
  const parts = [
    wildCard ? "Wild Card" : "Extra",
    `Parry ${parry}`,
    `Toughness ${toughness}${armor ? ` (${armor})` : ""}`,
  ];
  return [...parts, weapon?.name, powers.length > 0 && "powers"].filter(Boolean).join(" · ");
}
