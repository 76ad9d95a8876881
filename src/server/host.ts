import { Refusal, refuse } from "../chance/refusal.ts";
import type { Module } from "../rulebook/module.ts";
import type { Hello } from "../table/messages.ts";
import type { HostView, View } from "../table/protocol.ts";
import { type Actor, THE_GM } from "../table/state.ts";
import type { Campaign, Equipment } from "./campaign.ts";
import { Campaigns } from "./campaigns.ts";
import { newKey, sameKey } from "./keys.ts";
import type { Lan } from "./network.ts";
import { Seating, type Visitor } from "./seating.ts";
import type { Shelf } from "./store/shelf.ts";

const HOUR = 3_600_000;
const BACKUP_EVERY = HOUR / 6;
/** A restart within this time of an invitation lets the phones back in. Next week's, in a café, does not. */
const INVITATION_LASTS = 12 * HOUR;

export interface Premises {
  readonly folder: string;
  readonly shelf: Shelf;
  readonly lan: Lan;
  readonly publicUrl: URL | undefined;
  readonly equipment: Equipment;
  /** Switched on in each campaign that is opened. */
  readonly rules: readonly Module[];
}

/** All that a running server holds, and what each visitor is shown of it. */
export class Host {
  readonly shelf: Shelf;
  readonly campaigns: Campaigns;
  readonly equipment: Equipment;
  port = 0;
  #warning: string | null = null;
  /** Called when something has changed that no message caused. */
  changed = (): void => {};
  readonly #lan: Lan;
  readonly #rules: readonly Module[];
  readonly #publicUrl: URL | undefined;
  readonly #seatings = new WeakMap<Campaign, Seating>();
  readonly #timer: NodeJS.Timeout;
  #chores: Promise<unknown> = Promise.resolve();

  constructor({ folder, shelf, lan, publicUrl, equipment, rules }: Premises) {
    this.#rules = rules;
    this.shelf = shelf;
    this.equipment = equipment;
    this.#lan = lan;
    this.#publicUrl = publicUrl;
    this.campaigns = new Campaigns(folder, equipment);
    const last = this.campaigns.cards.find(({ id, deleted }) => id === shelf.remembered.campaign && !deleted);
    try {
      if (last && !last.problem) this.campaigns.switchTo(last.id);
    } catch (error) {
      // Its card now says what is wrong.
      if (!(error instanceof Refusal)) throw error;
    }
    void this.backUp();
    this.#timer = setInterval(() => void this.backUp(), BACKUP_EVERY).unref();
  }

  get campaign(): Campaign {
    return this.campaigns.open ?? refuse("No campaign is open. Open or start one first.");
  }

  get seating(): Seating {
    const { campaign } = this;
    const seating = this.#seatings.get(campaign) ?? new Seating(campaign);
    this.#seatings.set(campaign, seating);
    return seating;
  }

  /** Work on whole files is done one piece at a time. */
  inTurn<T>(chore: () => T | Promise<T>): Promise<T> {
    const done = this.#chores.then(chore);
    this.#chores = done.catch(() => {});
    return done;
  }

  backUp(): Promise<void> {
    const { open } = this.campaigns;
    return this.inTurn(async () => {
      try {
        if (open && open === this.campaigns.open) await this.campaigns.backupsOf(open.id).make(open.file);
        await this.shelf.backups.make(this.shelf.file);
        this.#warning = null;
      } catch (error) {
        this.#warning = `A backup could not be made. ${(error as Error).message}`;
      }
      this.changed();
    });
  }

  async open(id: string): Promise<string> {
    await this.backUp();
    await this.inTurn(() => this.campaigns.switchTo(id));
    this.shelf.remember({ campaign: id });
    void this.backUp();
    this.switchRulesOn();
    return id;
  }

  switchRulesOn(): void {
    const table = this.campaigns.open?.table;
    if (!table || this.#rules.length === 0) return;
    const [{ on, modules }, ids] = [table.state.rules, this.#rules.map(({ id }) => id)];
    const own = this.#rules.filter(
      (module) => !this.equipment.systems.some((system) => system.modules?.includes(module)),
    );
    const kept = modules.map((module) => own.find(({ id }) => id === module.id) ?? module);
    table.play(THE_GM, newKey(), { type: "rules", on: [...on, ...ids], modules: [...new Set([...kept, ...own])] });
  }

  async invite(open: boolean): Promise<void> {
    if (open) await this.#lan.open(this.port);
    else this.#lan.close();
    this.shelf.remember({ invitingUntil: open ? Date.now() + INVITATION_LASTS : undefined });
  }

  get gmLink(): string {
    return `http://127.0.0.1:${this.port}/#gm=${this.shelf.remembered.gmKey}`;
  }

  /** Where phones can reach the table. */
  get origins(): string[] {
    const near = this.#lan.addresses.map((address) => `http://${address}:${this.port}`);
    return this.#publicUrl ? [this.#publicUrl.origin, ...near] : near;
  }

  get links(): HostView["links"] {
    const access = this.campaigns.open?.access;
    if (!access) return [];
    return this.origins.map((at) => ({ join: `${at}/#join=${access.joinKey}`, tv: `${at}/#tv=${access.tvKey}` }));
  }

  identify(hello: Hello): Visitor {
    if (sameKey(hello.key, this.shelf.remembered.gmKey)) return { role: "gm", id: "gm" };
    return this.campaigns.open ? this.seating.identify(hello) : { role: "stranger", id: "stranger" };
  }

  actorOf({ role, seat }: Visitor): Actor {
    return role === "gm" ? THE_GM : this.campaign.table.actorOf(seat);
  }

  viewOf(visitor: Visitor, logLength: number, online: ReadonlySet<string>): View {
    const { role, id } = visitor;
    const { open } = this.campaigns;
    if (role === "stranger") return { role };
    const seat = open && this.seating.viewOf(id, true);
    return {
      role,
      ...(open && { campaign: { id: open.id, name: this.campaigns.card(open.id).name } }),
      ...(open && role !== "guest" && { table: open.table.view(this.actorOf(visitor), logLength) }),
      ...((role === "guest" || role === "player") && { claimable: this.seating.claimable() }),
      ...(seat && { seat }),
      ...(role === "gm" && { host: this.#hostView(online) }),
    };
  }

  #hostView(online: ReadonlySet<string>): HostView {
    const { open, cards } = this.campaigns;
    return {
      campaigns: cards,
      seats: open ? this.seating.views(online) : [],
      links: this.links,
      lan: this.#lan.addresses.length > 0,
      tvKey: open?.access.tvKey ?? null,
      shelfVersion: this.shelf.version,
      warning: this.#warning,
    };
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.changed = () => {};
    await this.backUp();
    this.campaigns.close();
    this.shelf.file.close();
  }
}
