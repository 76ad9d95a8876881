import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, join } from "node:path";
import { refuse } from "../../chance/refusal.ts";
import { quoted, Sqlite } from "./sqlite.ts";
import { Damaged, onDisk } from "./trouble.ts";

/** A kind of stored file. Its version is the number of its migrations, which are only ever added to. */
export interface Format {
  /** SQLite's `application_id`. */
  readonly id: number;
  readonly migrations: readonly ((file: Sqlite) => void)[];
}

const FACTS = "CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL, sum INTEGER NOT NULL);";

export const CAMPAIGN_FORMAT: Format = {
  id: 0x57444331,
  migrations: [
    (file) =>
      file.exec(`${FACTS}
        CREATE TABLE steps (seq INTEGER PRIMARY KEY, body TEXT NOT NULL);
        CREATE TABLE entries (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, struck TEXT, body TEXT NOT NULL);
        CREATE TABLE messages (id TEXT PRIMARY KEY) WITHOUT ROWID;`),
  ],
};

export const SHELF_FORMAT: Format = {
  id: 0x57445331,
  migrations: [
    (file) =>
      file.exec(`${FACTS}
        CREATE TABLE items (kind TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (kind, id));`),
  ],
};

/** A larger file is checked by its backup, which does not hold up the table. */
const MOST_BYTES_CHECKED_AT_ONCE = 8_000_000;

function withFile(path: string, flags: string, use: (handle: number) => void): void {
  onDisk(path, () => {
    const handle = openSync(path, flags);
    try {
      use(handle);
    } finally {
      closeSync(handle);
    }
  });
}

function refuseNewer(path: string, version: number, format: Format): void {
  if (version > format.migrations.length)
    refuse(
      `${basename(path)} was saved by a newer version of Wild Die, and has been left as it is. Upgrade to open it.`,
    );
}

/** Reads the header by hand, since SQLite may write to a file merely on opening it. */
function checkHeader(path: string, format: Format): void {
  const header = Buffer.alloc(100);
  withFile(path, "r", (handle) => readSync(handle, header));
  if (header.toString("latin1", 0, 15) !== "SQLite format 3" || header.readUInt32BE(68) !== format.id)
    throw new Damaged(path, "it does not begin as it should");
  refuseNewer(path, header.readUInt32BE(60), format);
}

function migrate(file: Sqlite, format: Format, from: number): void {
  file.transaction(() => {
    for (const migration of format.migrations.slice(from)) migration(file);
    file.exec(`PRAGMA application_id = ${format.id}; PRAGMA user_version = ${format.migrations.length}`);
  });
}

/** Opens a file and brings it up to date, after copying an older one aside. */
export function openFile(path: string, format: Format): Sqlite {
  checkHeader(path, format);
  const file = new Sqlite(path);
  try {
    const version = file.all<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
    refuseNewer(path, version, format);
    if (statSync(path).size <= MOST_BYTES_CHECKED_AT_ONCE) file.verify();
    if (version < format.migrations.length) {
      rmSync(`${path}.version-${version}`, { force: true });
      file.exec(`VACUUM INTO ${quoted(`${path}.version-${version}`)}`);
      migrate(file, format, version);
      file.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    file.exec("PRAGMA synchronous = FULL");
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Removes the half-made files that a crash has left in a folder. */
export function clearDrafts(folder: string): void {
  onDisk(folder, () => {
    for (const name of readdirSync(folder)) if (/\.draft(-journal)?$/.test(name)) rmSync(join(folder, name));
  });
}

/** Makes a file under another name and then moves it into place, so that it is there whole or not at all. */
export async function placeFile(path: string, make: (draft: string) => void | Promise<void>): Promise<void> {
  const draft = `${path}.draft`;
  const clear = (): void => {
    for (const suffix of ["", "-journal"]) rmSync(draft + suffix, { force: true });
  };
  try {
    clear();
    await make(draft);
    withFile(draft, "r+", (handle) => {
      // It holds the keys of links.
      fchmodSync(handle, 0o600);
      fsyncSync(handle);
    });
    onDisk(path, () => renameSync(draft, path));
  } finally {
    clear();
  }
}

export function using<T>(file: Sqlite, use: (file: Sqlite) => T): T {
  try {
    return use(file);
  } finally {
    file.close();
  }
}

export function createFile(path: string, format: Format, fill: (file: Sqlite) => void): void {
  using(new Sqlite(path), (file) => {
    migrate(file, format, 0);
    file.transaction(() => fill(file));
  });
}

/** Readies a file for play: commits are quick, and a backup can read beside them. */
export function forPlay(file: Sqlite): Sqlite {
  file.exec("PRAGMA journal_mode = WAL");
  return file;
}
