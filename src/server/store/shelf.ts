import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../../chance/refusal.ts";
import type { ShelfItem } from "../../table/protocol.ts";
import { newKey } from "../keys.ts";
import { Backups } from "./backups.ts";
import { createFile, forPlay, openFile, placeFile, SHELF_FORMAT, using } from "./format.ts";
import type { Sqlite } from "./sqlite.ts";
import { onDisk } from "./trouble.ts";

/** The name by which the shelf's file and its backups go. */
export const SHELF = "library";

const pathIn = (folder: string): string => join(folder, `${SHELF}.sqlite`);

/** What the server remembers from one start to the next. */
export interface Remembered {
  readonly gmKey: string;
  readonly campaign?: string;
  readonly port?: number;
  /** Until when a start goes back on the network by itself. */
  readonly invitingUntil?: number;
}

/** What all campaigns share: JSON items by kind, and the server's own few facts. */
export class Shelf {
  readonly file: Sqlite;
  readonly backups: Backups;
  remembered: Remembered;
  version: number = Date.now();

  static async open(folder: string): Promise<Shelf> {
    const path = pathIn(folder);
    if (!existsSync(path)) {
      if (new Backups(folder, SHELF).list().length > 0)
        refuse(`${path} is missing. Bring it back with "wilddie restore ${SHELF}".`);
      await placeFile(path, (draft) =>
        createFile(draft, SHELF_FORMAT, (file) => file.setFact("server", { gmKey: newKey() })),
      );
    }
    return new Shelf(folder);
  }

  /** Gives where the file that was replaced now is. */
  static async restore(folder: string, backup: string): Promise<string> {
    const [path, backups] = [pathIn(folder), new Backups(folder, SHELF)];
    let replaced = "";
    await placeFile(path, (draft) => {
      onDisk(draft, () => copyFileSync(backups.pathOf(backup), draft));
      using(openFile(draft, SHELF_FORMAT), (file) => file.verify());
      replaced = backups.setAside(path);
    });
    return replaced;
  }

  private constructor(folder: string) {
    this.file = forPlay(openFile(pathIn(folder), SHELF_FORMAT));
    this.backups = new Backups(folder, SHELF);
    this.remembered = this.file.fact<Remembered>("server") ?? this.file.condemn("the GM's key is missing");
  }

  remember(changes: Partial<Remembered>): void {
    const remembered = { ...this.remembered, ...changes };
    if (JSON.stringify(remembered) !== JSON.stringify(this.remembered)) this.file.setFact("server", remembered);
    this.remembered = remembered;
  }

  items(kind: string): ShelfItem[] {
    return this.file
      .all<{ id: string; value: string }>("SELECT id, value FROM items WHERE kind = ? ORDER BY rowid", kind)
      .map(({ id, value }) => ({ id, value: this.file.parse(value) }));
  }

  #change(work: () => void): void {
    this.file.transaction(() => {
      work();
      this.file.setFact("changedAt", Date.now());
    });
    this.version += 1;
  }

  put(kind: string, items: readonly ShelfItem[]): void {
    const sql = "INSERT INTO items VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";
    this.#change(() => {
      for (const { id, value } of items) this.file.run(sql, kind, id, JSON.stringify(value));
    });
  }

  remove(kind: string, ids: readonly string[]): void {
    this.#change(() => {
      for (const id of ids) this.file.run("DELETE FROM items WHERE kind = ? AND id = ?", kind, id);
    });
  }
}
