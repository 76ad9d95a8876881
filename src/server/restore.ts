import { existsSync } from "node:fs";
import { Refusal, refuse, suggestion } from "../chance/refusal.ts";
import type { Backup } from "../table/protocol.ts";
import { Campaigns, stemOf } from "./campaigns.ts";
import { equipmentFor } from "./server.ts";
import { Backups } from "./store/backups.ts";
import { lockFolder } from "./store/lock.ts";
import { SHELF, Shelf } from "./store/shelf.ts";
import { Damaged } from "./store/trouble.ts";

export interface BackedUp {
  readonly id: string;
  readonly name: string;
  readonly problem?: string;
  readonly backups: readonly Backup[];
}

export interface Restored {
  readonly id: string;
  readonly name: string;
  readonly backup: Backup;
  /** What became of the file that it replaces. */
  readonly replaced: string;
}

async function inFolder<T>(folder: string, use: (campaigns: Campaigns, files: BackedUp[]) => Promise<T>): Promise<T> {
  const unlock = lockFolder(folder);
  try {
    const campaigns = new Campaigns(folder, await equipmentFor());
    const files = [...campaigns.cards, { id: SHELF, name: "The library", problem: undefined }].map(
      ({ id, name, problem }) => ({ id, name, problem, backups: new Backups(folder, id).list() }),
    );
    return await use(
      campaigns,
      files.filter(({ backups }) => backups.length > 0),
    );
  } finally {
    unlock();
  }
}

export const listBackups = async (folder: string): Promise<BackedUp[]> =>
  existsSync(folder) ? inFolder(folder, async (_, files) => files) : [];

function named(files: readonly BackedUp[], wanted: string): BackedUp {
  const asked = wanted.trim().toLowerCase();
  const found = files.filter(
    ({ id, name }) =>
      id === asked || name.toLowerCase() === asked || (name === id && id.slice(0, -9) === stemOf(asked)),
  );
  const ids = (found.length > 0 ? found : files).map(({ id }) => id);
  if (found.length > 1) refuse(`More than one campaign is called "${wanted}". Give one of ${ids.join(", ")}.`);
  return found[0] ?? refuse(`There is no backup of "${wanted}". ${ids.length > 0 ? suggestion(wanted, ids) : ""}`);
}

async function restoreCampaign(folder: string, campaigns: Campaigns, was: string, backup: Backup): Promise<Restored> {
  const { id, setAside } = await campaigns.restore(was, backup.id);
  try {
    const shelf = await Shelf.open(folder);
    if (shelf.remembered.campaign === was) shelf.remember({ campaign: id });
    shelf.file.close();
  } catch (error) {
    // A damaged library is reported when the table starts.
    if (!(error instanceof Refusal)) throw error;
  }
  const kept = campaigns.cards.some((card) => card.id === was)
    ? "What it replaces is among the deleted campaigns."
    : "";
  return {
    id,
    name: campaigns.card(id).name,
    backup,
    replaced: setAside ? `What it replaces is now ${setAside}.` : kept,
  };
}

/** Brings back the backup that is named, or else the newest that is whole. */
export async function restoreBackup(folder: string, wanted: string, chosen?: string): Promise<Restored> {
  if (!existsSync(folder)) refuse(`There is no data folder at ${folder}.`);
  return inFolder(folder, async (campaigns, files) => {
    const { id, name, backups } = named(files, wanted);
    if (chosen !== undefined) new Backups(folder, id).pathOf(chosen);
    for (const backup of backups.filter((each) => each.id === (chosen ?? each.id))) {
      try {
        if (id !== SHELF) return await restoreCampaign(folder, campaigns, id, backup);
        return { id, name, backup, replaced: `What it replaces is now ${await Shelf.restore(folder, backup.id)}.` };
      } catch (error) {
        if (!(error instanceof Damaged)) throw error;
      }
    }
    return refuse(`${chosen ? "That backup" : `Every backup of ${name}`} is damaged too. Nothing has been changed.`);
  });
}
