import { crc32 } from "node:zlib";
import Database from "libsql";
import BackgroundDatabase from "libsql/promise";
import { Damaged, diskTrouble, onDisk } from "./trouble.ts";

/** libsql aborts the process on a value of any other type, and cuts a string short at a NUL. */
type Value = string | number | null;

const bindable = (value: unknown): boolean =>
  value === null || typeof value === "number" || (typeof value === "string" && !value.includes("\0"));

export const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** One SQLite file. Every stored format has a `facts` table, of JSON values with their checksums. */
export class Sqlite {
  readonly path: string;
  /** Once set, the file is read no further and never written. */
  damage: Damaged | undefined;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    this.path = path;
    this.#database = onDisk(path, () => new Database(path));
  }

  #guarded<T>(work: () => T): T {
    if (this.damage) throw this.damage;
    // A prepared statement would go on working.
    if (!this.#database.open) throw new Error(`${this.path} has been closed`);
    try {
      return onDisk(this.path, work);
    } catch (error) {
      if (error instanceof Damaged) this.damage = error;
      throw error;
    }
  }

  condemn(detail: string): never {
    this.damage ??= new Damaged(this.path, detail);
    throw this.damage;
  }

  #prepared(sql: string, values: readonly Value[]): Database.Statement {
    if (!values.every(bindable)) throw new TypeError(`A value cannot be bound in: ${sql}`);
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  exec(sql: string): void {
    this.#guarded(() => this.#database.exec(sql));
  }

  run(sql: string, ...values: Value[]): void {
    this.#guarded(() => this.#prepared(sql, values).run(values));
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#guarded(() => this.#prepared(sql, values).all(values) as Row[]);
  }

  transaction(work: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.exec("COMMIT");
    } finally {
      if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
    }
  }

  parse<T>(json: string): T {
    try {
      return JSON.parse(json);
    } catch {
      return this.condemn("a record in it cannot be read");
    }
  }

  fact<T>(key: string): T | undefined {
    const [row] = this.all<{ value: string; sum: number }>("SELECT value, sum FROM facts WHERE key = ?", key);
    if (row && crc32(row.value) !== row.sum) this.condemn(`its record of "${key}" has been altered`);
    return row && this.parse(row.value);
  }

  setFact(key: string, value: unknown): void {
    const json = JSON.stringify(value);
    this.run("INSERT OR REPLACE INTO facts VALUES (?, ?, ?)", key, json, crc32(json));
  }

  verify(): void {
    const [row] = this.all<{ quick_check: string }>("PRAGMA quick_check(1)");
    if (row?.quick_check !== "ok") this.condemn("its pages do not add up");
  }

  /** Writes a compact copy on another thread. It reads every page, so it also finds damage. */
  async copyTo(path: string): Promise<void> {
    const reader = this.#guarded(() => new BackgroundDatabase(this.path, {}));
    try {
      await reader.exec(`VACUUM INTO ${quoted(path)}`);
    } catch (error) {
      const trouble = diskTrouble(error, this.path);
      if (trouble instanceof Damaged) this.damage = trouble;
      throw trouble;
    } finally {
      reader.close();
    }
  }

  /** Folds the write-ahead log in, so that the one file is whole. If that fails, the log still holds everything. */
  close(): void {
    if (!this.#database.open) return;
    try {
      if (!this.damage) this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {}
    this.#statements.clear();
    this.#database.close();
    this.#database.open = false;
  }
}
