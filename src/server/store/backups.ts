import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { refuse, suggestion } from "../../chance/refusal.ts";
import type { Backup } from "../../table/protocol.ts";
import { clearDrafts, placeFile } from "./format.ts";
import type { Sqlite } from "./sqlite.ts";
import { onDisk } from "./trouble.ts";

const HOUR = 3_600_000;

/** The newest backup is kept from each of the last so many spans of each length. */
const KEPT = [
  { span: 1, count: 6 },
  { span: 24 * HOUR, count: 7 },
  { span: 7 * 24 * HOUR, count: 4 },
];

const stamp = (at: number): string => new Date(at).toISOString().replaceAll(/[:.]/g, "-");

const timeOf = (id: string): number => Date.parse(id.replace(/T(\d\d)-(\d\d)-(\d\d)-/, "T$1:$2:$3."));

/** The backups that rotation keeps, of a list that is newest first. */
export function worthKeeping(backups: readonly Backup[]): Backup[] {
  const kept = KEPT.flatMap(({ span, count }) => {
    const spanOf = (backup: Backup | undefined): number => Math.floor((backup?.at ?? Number.NaN) / span);
    return backups.filter((backup, place) => spanOf(backup) !== spanOf(backups[place - 1])).slice(0, count);
  });
  return backups.filter((backup) => kept.includes(backup));
}

/** The backups of one file. */
export class Backups {
  readonly folder: string;
  readonly #data: string;

  constructor(data: string, id: string) {
    this.#data = data;
    this.folder = join(data, "backups", id);
  }

  /** Newest first. */
  list(): Backup[] {
    const ids = (existsSync(this.folder) ? readdirSync(this.folder) : []).map((name) => basename(name, ".sqlite"));
    return ids
      .map((id) => ({ id, at: timeOf(id) }))
      .filter(({ at }) => Number.isFinite(at))
      .sort((one, other) => other.at - one.at);
  }

  pathOf(id: string): string {
    const known = this.list().map((backup) => backup.id);
    if (known.includes(id)) return join(this.folder, `${id}.sqlite`);
    return refuse(
      known.length > 0 ? `There is no backup "${id}". ${suggestion(id, known)}` : "There is no backup of it.",
    );
  }

  /** Backs a file up, under the time of its last change, unless that has been done. Older backups go only once the new one is safe. */
  async make(file: Sqlite): Promise<void> {
    const at = file.fact<number>("changedAt");
    if (at === undefined || this.list().some((backup) => backup.at === at)) return;
    onDisk(this.folder, () => mkdirSync(this.folder, { recursive: true }));
    clearDrafts(this.folder);
    await placeFile(join(this.folder, `${stamp(at)}.sqlite`), (draft) => file.copyTo(draft));
    const all = this.list();
    const kept = worthKeeping(all);
    for (const backup of all) if (!kept.includes(backup) && backup.at !== at) rmSync(this.pathOf(backup.id));
  }

  /** Moves a file that a restore replaces, with its write-ahead log, to where nothing will touch it. */
  setAside(path: string): string {
    const folder = join(this.#data, "replaced", stamp(Date.now()));
    onDisk(folder, () => {
      mkdirSync(folder, { recursive: true });
      for (const each of [path, `${path}-wal`, `${path}-shm`].filter(existsSync))
        renameSync(each, join(folder, basename(each)));
    });
    return join(folder, basename(path));
  }
}
