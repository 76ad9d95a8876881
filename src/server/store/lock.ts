import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { refuse } from "../../chance/refusal.ts";
import { onDisk } from "./trouble.ts";

/** Takes a data folder for this process, and gives the way to let it go. The system lets it go after a crash. */
export function lockFolder(folder: string): () => void {
  return onDisk(folder, () => {
    mkdirSync(join(folder, "campaigns"), { recursive: true, mode: 0o700 });
    const lock = new Database(join(folder, "lock"));
    try {
      lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    } catch (error) {
      lock.close();
      if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
      refuse(
        `A table is already running on ${folder}. Use that one, stop it first, or give another folder with --data.`,
      );
    }
    return () => void lock.close();
  });
}
