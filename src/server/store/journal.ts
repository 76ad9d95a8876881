import type { Commit, Journal, Step } from "../../table/journal.ts";
import type { CampaignState, Entry } from "../../table/state.ts";
import { campaignStateSchema, entrySchema, stepSchema } from "../../table/stored.ts";
import type { Sqlite } from "./sqlite.ts";

type Way = "undo" | "redo";

/** Each game and each other part of the state is a fact of its own, so that a commit writes only what changed. */
function partsOf({ games, ...rest }: CampaignState): Map<string, unknown> {
  return new Map([
    ...Object.entries(rest).map(([key, value]) => [`state/${key}`, value] as const),
    ...Object.entries(games).map(([id, value]) => [`game/${id}`, value] as const),
  ]);
}

export function writeState(file: Sqlite, state: CampaignState, was?: CampaignState): void {
  const old = was && partsOf(was);
  for (const [key, value] of partsOf(state)) if (old?.get(key) !== value) file.setFact(key, value);
}

function readParts(file: Sqlite, prefix: string): Record<string, unknown> {
  const keys = file.all<{ key: string }>("SELECT key FROM facts WHERE key GLOB ?", `${prefix}*`);
  return Object.fromEntries(keys.map(({ key }) => [key.slice(prefix.length), file.fact(key)]));
}

/** A campaign's state and history in its file. Opening it reads the state and none of the history. */
export class FileJournal implements Journal {
  readonly file: Sqlite;
  /** As it was last written. */
  state: CampaignState;
  /** The number of the step that undo would take back. */
  #cursor: number;
  #labels: Partial<Record<Way, string | null>> = {};

  constructor(file: Sqlite) {
    this.file = file;
    const state = { ...readParts(file, "state/"), games: readParts(file, "game/") };
    if (!campaignStateSchema.safeParse(state).success) file.condemn("its state is not a campaign's");
    this.state = state as CampaignState;
    this.#cursor = file.fact<number>("cursor") ?? 0;
  }

  applied(message: string): boolean {
    return this.file.all("SELECT 1 FROM messages WHERE id = ?", message).length > 0;
  }

  commit({ message, state, step, replaces, entries, strikes }: Commit): void {
    const { file } = this;
    const cursor = this.#cursor + (step === "undo" ? -1 : Number(!replaces));
    file.transaction(() => {
      file.run("INSERT OR IGNORE INTO messages VALUES (?)", message);
      if (typeof step !== "string") {
        file.run("DELETE FROM steps WHERE seq >= ?", cursor);
        file.run("INSERT INTO steps VALUES (?, ?)", cursor, JSON.stringify(step));
      }
      for (const entry of entries)
        file.run("INSERT INTO entries (id, body) VALUES (?, ?)", entry.id, JSON.stringify(entry));
      for (const [id, struck] of strikes) file.run("UPDATE entries SET struck = ? WHERE id = ?", struck ?? null, id);
      writeState(file, state, this.state);
      file.setFact("cursor", cursor);
      file.setFact("changedAt", Date.now());
    });
    this.state = state;
    this.#cursor = cursor;
    this.#labels = typeof step === "string" ? {} : { undo: step.label, redo: null };
  }

  next(way: Way): Step | undefined {
    const seq = this.#cursor + Number(way === "redo");
    const [row] = this.file.all<{ body: string }>("SELECT body FROM steps WHERE seq = ?", seq);
    const step = row && this.file.parse<Step>(row.body);
    return row && !stepSchema.safeParse(step).success ? this.file.condemn("a step in it is not one") : step;
  }

  label(way: Way): string | undefined {
    if (this.#labels[way] === undefined) this.#labels[way] = this.next(way)?.label ?? null;
    return this.#labels[way] ?? undefined;
  }

  entries(count: number, before?: string): Entry[] {
    const [bound, values] = before ? ["WHERE seq < (SELECT seq FROM entries WHERE id = ?)", [before]] : ["", []];
    const rows = this.file.all<{ body: string; struck: Entry["struck"] | null }>(
      `SELECT body, struck FROM entries ${bound} ORDER BY seq DESC LIMIT ?`,
      ...values,
      count,
    );
    return rows.reverse().map(({ body, struck }) => {
      const entry = this.file.parse<Entry>(body);
      if (!entrySchema.safeParse(entry).success) this.file.condemn("an entry in its log is not one");
      return struck ? { ...entry, struck } : entry;
    });
  }
}
