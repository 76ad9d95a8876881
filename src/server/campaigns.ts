import {
  copyFileSync,
  createReadStream,
  createWriteStream,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import { basename, join } from "node:path";
import { type Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { Refusal, refuse } from "../chance/refusal.ts";
import type { CampaignCard } from "../table/protocol.ts";
import type { CampaignState } from "../table/state.ts";
import { type Access, Campaign, type Equipment, fillCampaign, newAccess } from "./campaign.ts";
import { newKey, saltedId } from "./keys.ts";
import { Backups } from "./store/backups.ts";
import { CAMPAIGN_FORMAT, clearDrafts, createFile, forPlay, openFile, placeFile, using } from "./store/format.ts";
import type { Sqlite } from "./store/sqlite.ts";
import { Damaged, diskTrouble, onDisk } from "./store/trouble.ts";

const MOST_BYTES_IMPORTED = 2 ** 31;

/** A file's name starts with the campaign's first name, by which it can be told even when it cannot be read. */
export function stemOf(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["campaign"];
  return words.join("-").slice(0, 40);
}

function cardOf(id: string, file: Sqlite): CampaignCard {
  return {
    id,
    name: String(file.fact("name") ?? id),
    system: String(file.fact("state/system") ?? ""),
    playedAt: Number(file.fact("changedAt") ?? 0),
    deleted: file.fact("deleted") === true,
  };
}

/** The campaigns in a data folder, of which one at a time is open. */
export class Campaigns {
  open: Campaign | undefined;
  readonly #folder: string;
  readonly #equipment: Equipment;
  readonly #cards = new Map<string, CampaignCard>();

  constructor(folder: string, equipment: Equipment) {
    this.#folder = folder;
    this.#equipment = equipment;
    const [files, backups] = ["campaigns", "backups"].map((name) =>
      existsSync(join(folder, name)) ? readdirSync(join(folder, name)) : [],
    ) as [string[], string[]];
    clearDrafts(join(folder, "campaigns"));
    const ids = files.filter((name) => name.endsWith(".sqlite")).map((name) => basename(name, ".sqlite"));
    for (const id of ids) this.#read(id);
    for (const id of backups.filter((name) => /-[0-9a-f]{8}$/.test(name) && !ids.includes(name)))
      this.#fault(
        id,
        new Refusal('Its file is missing. Restore a backup of it, from Campaigns or with "wilddie restore".'),
      );
  }

  /** The latest played first. */
  get cards(): CampaignCard[] {
    return [...this.#cards.values()].sort((one, other) => other.playedAt - one.playedAt);
  }

  card(id: string): CampaignCard {
    return this.#cards.get(id) ?? refuse("There is no such campaign.");
  }

  backupsOf(id: string): Backups {
    return new Backups(this.#folder, this.card(id).id);
  }

  #path(id: string): string {
    return join(this.#folder, "campaigns", `${id}.sqlite`);
  }

  #fault(id: string, error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    const card = this.#cards.get(id) ?? { id, name: id, system: "", playedAt: 0, deleted: false };
    this.#cards.set(id, { ...card, problem: error.message });
  }

  #with<T>(id: string, use: (file: Sqlite) => T): T {
    return this.open?.id === id ? use(this.open.file) : using(openFile(this.#path(id), CAMPAIGN_FORMAT), use);
  }

  #load(id: string): Campaign {
    return new Campaign(id, openFile(this.#path(id), CAMPAIGN_FORMAT), this.#equipment);
  }

  #read(id: string): void {
    try {
      this.#cards.set(
        id,
        this.#with(id, (file) => cardOf(id, file)),
      );
    } catch (error) {
      this.#fault(id, error);
    }
  }

  /** Closes the open campaign if its file has been found to be damaged. */
  closeIfDamaged(): void {
    const { open } = this;
    if (!open?.file.damage) return;
    this.#fault(open.id, open.file.damage);
    this.close();
  }

  close(): void {
    if (this.open && !this.open.file.damage) this.#read(this.open.id);
    this.open?.file.close();
    this.open = undefined;
  }

  /** The campaign that was open stays so if this one cannot be. */
  switchTo(id: string): Campaign {
    if (this.open?.id === id) return this.open;
    if (this.card(id).deleted) refuse("That campaign has been deleted. Bring it back first.");
    let campaign: Campaign;
    try {
      campaign = this.#load(id);
      forPlay(campaign.file);
    } catch (error) {
      this.#fault(id, error);
      throw error;
    }
    this.close();
    this.open = campaign;
    this.#read(id);
    return campaign;
  }

  amend(id: string, key: "name" | "deleted", value: string | boolean): void {
    this.#with(this.card(id).id, (file) => file.setFact(key, value));
    this.#read(id);
    if (this.open?.id === id && this.card(id).deleted) this.close();
  }

  /** Takes a file in as a new campaign, once it has been seen to open. The same `unique` adds it only once. */
  async #add(
    stem: string,
    unique: string,
    make: (draft: string) => void | Promise<void>,
    { name, access = newAccess() }: { name?: string; access?: Access },
  ): Promise<string> {
    const id = `${stemOf(stem)}-${saltedId("campaign", unique).slice(1, 9)}`;
    if (this.#cards.has(id)) return id;
    await placeFile(this.#path(id), async (draft) => {
      await make(draft);
      using(openFile(draft, CAMPAIGN_FORMAT), (file) => {
        file.exec("PRAGMA journal_mode = DELETE");
        file.verify();
        if (file.all("SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index')").length > 0)
          file.condemn("it holds more than tables");
        new Campaign(id, file, this.#equipment);
        const facts = { name: name ?? cardOf(id, file).name, access, deleted: false, changedAt: Date.now() };
        file.transaction(() => {
          for (const [key, value] of Object.entries(facts)) file.setFact(key, value);
        });
      });
    });
    this.#read(id);
    return id;
  }

  create(name: string, state: CampaignState, unique: string): Promise<string> {
    const make = (draft: string): void => createFile(draft, CAMPAIGN_FORMAT, (file) => fillCampaign(file, state));
    return this.#add(name, unique, make, { name });
  }

  async #copy(id: string, to: string): Promise<void> {
    const own = this.open?.id === id ? undefined : openFile(this.#path(this.card(id).id), CAMPAIGN_FORMAT);
    await (own ?? this.open?.file)?.copyTo(to).finally(() => own?.close());
  }

  duplicate(id: string, unique: string): Promise<string> {
    const name = `${this.card(id).name.slice(0, 73)} (copy)`;
    return this.#add(name, unique, (draft) => this.#copy(id, draft), { name });
  }

  /** The whole campaign as one file: its database, without its links and seats, compressed. */
  async exported(id: string): Promise<Readable> {
    const path = join(this.#folder, "campaigns", `${newKey()}.draft`);
    const clear = (): void => rmSync(path, { force: true });
    try {
      await this.#copy(id, path);
      using(openFile(path, CAMPAIGN_FORMAT), (file) => file.exec("DELETE FROM facts WHERE key = 'access'; VACUUM"));
    } catch (error) {
      clear();
      throw error;
    }
    return createReadStream(path).on("close", clear).compose(createGzip());
  }

  async imported(bytes: Readable): Promise<string> {
    const notOne = "That file is not a whole Wild Die campaign. Choose a .wilddie file that Export made.";
    let size = 0;
    const limit = new Transform({
      transform(chunk: Buffer, _, next) {
        size += chunk.length;
        next(size > MOST_BYTES_IMPORTED ? new Refusal("That campaign is past the limit of 2 GB.") : null, chunk);
      },
    });
    const make = (draft: string): Promise<void> =>
      pipeline(bytes.iterator({ destroyOnReturn: false }), createGunzip(), limit, createWriteStream(draft)).catch(
        (error) => {
          throw error.code?.startsWith("Z_") ? new Refusal(notOne) : diskTrouble(error, draft);
        },
      );
    return this.#add("imported", newKey(), make, {}).catch((error) => {
      throw error instanceof Damaged ? new Refusal(notOne) : error;
    });
  }

  /**
   * Brings a backup back as a new file, with the campaign's present links and seats if they can be read. The file that
   * it replaces goes among the deleted campaigns or, if it cannot be opened, is set aside.
   */
  async restore(id: string, backup: string): Promise<{ id: string; setAside?: string }> {
    try {
      if (this.open?.id !== this.card(id).id) this.#load(id).file.close();
    } catch (error) {
      this.#fault(id, error);
    }
    const [{ name, problem }, backups] = [this.card(id), this.backupsOf(id)];
    const path = backups.pathOf(backup);
    const access = problem
      ? using(openFile(path, CAMPAIGN_FORMAT), (file) => file.fact<Access>("access"))
      : this.#with(id, (file) => file.fact<Access>("access"));
    const make = (draft: string): void => onDisk(draft, () => copyFileSync(path, draft));
    const stem = id.replace(/-[0-9a-f]{8}$/, "");
    const restored = await this.#add(stem, newKey(), make, { name: problem ? undefined : name, access });
    onDisk(backups.folder, () => renameSync(backups.folder, this.backupsOf(restored).folder));
    if (!problem) {
      this.amend(id, "name", `${name.slice(0, 60)} (before a restore)`);
      this.amend(id, "deleted", true);
      return { id: restored };
    }
    this.#cards.delete(id);
    return { id: restored, setAside: existsSync(this.#path(id)) ? backups.setAside(this.#path(id)) : undefined };
  }
}
