import { version } from "../../package.json";
import type { Source } from "../chance/chance.ts";
import { Refusal, refuse } from "../chance/refusal.ts";
import type { System } from "../rulebook/system.ts";
import { type CampaignState, type Seat, THE_GM } from "../table/state.ts";
import { Table } from "../table/table.ts";
import { newKey, saltedId } from "./keys.ts";
import { FileJournal, writeState } from "./store/journal.ts";
import type { Sqlite } from "./store/sqlite.ts";

/** What every campaign on a server is played with. */
export interface Equipment {
  readonly systems: readonly System[];
  source(): Source;
}

/** Who may come to a campaign. It is outside undo, and is left out of a copy or an export. */
export interface Access {
  readonly joinKey: string;
  readonly tvKey: string;
  readonly seats: readonly Seat[];
}

export const newAccess = (): Access => ({ joinKey: newKey(), tvKey: newKey(), seats: [] });

export function fillCampaign(file: Sqlite, state: CampaignState): void {
  file.setFact("salt", newKey());
  writeState(file, state);
}

/** A campaign's file, open and in play. */
export class Campaign {
  readonly id: string;
  readonly file: Sqlite;
  readonly table: Table;
  #access: Access;

  constructor(id: string, file: Sqlite, { systems, source }: Equipment) {
    this.id = id;
    this.file = file;
    try {
      const salt = file.fact<string>("salt") ?? file.condemn("a record is missing");
      const journal = new FileJournal(file);
      const known = systems.flatMap(({ games = [] }) => games.map((game) => game.id));
      const unknown = Object.keys(journal.state.games).find((game) => !known.includes(game));
      if (unknown) refuse(`It holds the game "${unknown}", from a newer version of Wild Die. Upgrade to open it.`);
      this.#access = file.fact<Access>("access") ?? newAccess();
      const fittings = { systems, source, version, now: Date.now, hash: (text: string) => saltedId(salt, text) };
      this.table = new Table(fittings, journal, journal.state, this.#access.seats);
      this.table.view(THE_GM);
    } catch (error) {
      file.close();
      if (file.damage) throw file.damage;
      const cause = error instanceof Refusal ? error.message : String(error);
      refuse(`This campaign cannot be opened, and has been left as it is. ${cause}`);
    }
  }

  get access(): Access {
    return this.#access;
  }

  changeAccess(changes: Partial<Access>): void {
    const access = { ...this.#access, ...changes };
    this.file.setFact("access", access);
    this.#access = access;
    this.table.house.seats = access.seats;
  }
}
