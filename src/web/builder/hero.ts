import { useState } from "react";
import { fingerprint, withoutBlanks } from "../../import/draft.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import type { SwadeView } from "../../systems/swade/table/view.ts";
import { randomId } from "../connection/credentials.ts";
import { type Entry, save } from "../library/entries.ts";
import { send } from "../library/table-figures.ts";

/** What each step of the builder works on. */
export interface Bench {
  readonly sheet: Sheet;
  readonly rules: Rules;
  /** `allowed` are the faults that the GM overrules along with the change. */
  change(sheet: Sheet, allowed?: readonly string[]): void;
}

export interface Seated {
  readonly id: string;
  readonly sheet: Sheet;
}

export const heroesAt = (view: SwadeView | undefined): Seated[] =>
  (view?.figures ?? []).flatMap(({ id, hero, sheet: key = "" }) => {
    const sheet = view?.sheets[key];
    return hero && sheet && !sheet.paper ? [{ id, sheet }] : [];
  });

/** One hero in two places, though only the table knows what she has earned there. */
export function areTwins(one: Sheet, other: Sheet): boolean {
  const bare = (sheet: Sheet): string =>
    fingerprint({ ...sheet, advances: undefined, unspent: undefined, rank: undefined });
  return one.name === other.name && bare(one) === bare(other);
}

export interface Places {
  readonly entry?: Entry | undefined;
  readonly figure?: Seated | undefined;
}

interface Saved {
  readonly sheet: Sheet;
  readonly atTable: boolean;
  store(sheet: Sheet): Promise<void>;
}

/** A hero who is saved to the library and the table at once, wherever she is. A change shows before it is saved. */
export function useSaved(opened: Places, entries: readonly Entry[], seated: readonly Seated[]): Saved {
  // A starter is saved as a copy. Once a figure is found to be hers it stays so, though the two are saved a moment apart.
  const [entryId] = useState(opened.entry?.starter ? randomId() : opened.entry?.id);
  const [figureId, setFigureId] = useState(opened.figure?.id);
  const [unsaved, setUnsaved] = useState<Sheet>();
  const entry = entries.find(({ id }) => id === entryId) ?? opened.entry;
  const figure =
    seated.find(({ id }) => id === figureId) ?? seated.find(({ sheet }) => entry && areTwins(sheet, entry.sheet));
  const stored = (figure ?? entry)?.sheet as Sheet;
  if (figure?.id !== figureId) setFigureId(figure?.id);
  if (unsaved && fingerprint(unsaved) === fingerprint(stored)) setUnsaved(undefined);

  const store = async (sheet: Sheet): Promise<void> => {
    setUnsaved(sheet);
    const replaced = figure && send("replaceSheet", { figures: [figure.id], sheet: withoutBlanks(sheet) });
    const saved = await Promise.all([!replaced || replaced.then(({ ok }) => ok), !entryId || save(sheet, entryId)]);
    if (!saved.every(Boolean)) setUnsaved(undefined);
  };
  return { sheet: unsaved ?? stored, atTable: figure !== undefined, store };
}
