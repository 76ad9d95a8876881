import { onBudget } from "../chance/budget.ts";
import { Refusal, refuse, suggestion } from "../chance/refusal.ts";
import { checked } from "../rulebook/input.ts";
import { isTree } from "../table/changes.ts";
import { DEMO_NAME, playDemo } from "../table/demo.ts";
import { type Envelope, type HostMessage, isPlay, type Message, messageSchema } from "../table/messages.ts";
import type { Reply } from "../table/protocol.ts";
import { newCampaign } from "../table/state.ts";
import type { Host } from "./host.ts";
import { newKey } from "./keys.ts";
import type { Visitor } from "./seating.ts";

/** The work that one query may take, in the budget's units: the whole table waits while it is answered. */
const QUERY_WORK = { gm: 4e8, others: 5e7 };

const MOST_DEPTH = 100;

const ALLOWED: Readonly<Record<Exclude<Visitor["role"], "gm">, readonly Message["type"][]>> = {
  player: ["command", "roll", "answer", "cancel", "query", "more-log", "claim", "my-dice"],
  tv: ["query", "more-log"],
  guest: ["claim"],
  stranger: [],
};

const NOT_ALLOWED = {
  player: "Only the GM can do that.",
  tv: "This view is only for watching.",
  guest: "Claim a character first, and wait for the GM to let you in.",
  stranger: "This link does not open the table. Ask the GM for a new one.",
};

/** Those that change nothing, so that no one needs a new view. */
export const READS: readonly Message["type"][] = ["query", "inspect", "backups", "shelf"];

export interface Sender {
  readonly visitor: Visitor;
  moreLog(): void;
}

export function failure(error: unknown): Reply {
  if (error instanceof Refusal) return { ok: false, error: error.message };
  console.error(error);
  return {
    ok: false,
    error: "Something went wrong in the table, and nothing was changed. Its terminal has the details.",
  };
}

const isDeeperThan = (levels: number, value: unknown): boolean =>
  isTree(value) && (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

export function readMessage({ role }: Visitor, { message }: Envelope): Message {
  const type = (message as Partial<Message> | null)?.type;
  if (role !== "gm" && !ALLOWED[role].some((allowed) => allowed === type)) refuse(NOT_ALLOWED[role]);
  if (isDeeperThan(MOST_DEPTH, message)) refuse(`That is past the limit of ${MOST_DEPTH} levels of nesting.`);
  return checked(messageSchema, message);
}

/** Does what a message says. Play is done at once, in the order of arrival; work on files gives a promise. */
export function carryOut(host: Host, sender: Sender, envelope: Envelope, message: Message): unknown {
  if (!isPlay(message)) return serve(host, sender, envelope.id, message);
  if (envelope.campaign !== undefined && envelope.campaign !== host.campaign.id)
    refuse("That was meant for a campaign that is no longer open.");
  return host.campaign.table.play(host.actorOf(sender.visitor), envelope.id, message);
}

function serve(host: Host, { visitor, moreLog }: Sender, id: string, message: HostMessage): unknown {
  const { campaigns, shelf } = host;
  switch (message.type) {
    case "query":
      return onBudget(
        () => host.campaign.table.query(host.actorOf(visitor), message.query, message.input),
        visitor.role === "gm" ? QUERY_WORK.gm : QUERY_WORK.others,
      );
    case "more-log":
      return moreLog();
    case "inspect":
      return host.campaign.table.state.games;
    case "claim":
      if (visitor.role === "gm") refuse("The GM plays every character already.");
      return host.seating.claim(visitor.id, message.name, message.figures);
    case "my-dice":
      return host.seating.chooseDice(visitor.id, message.dice);
    case "seat":
      return host.seating.seat(message.seat, message.figures);
    case "unseat":
      return host.seating.unseat(message.seat);
    case "invite":
      return host.inTurn(() => host.invite(message.open));
    case "renew-link":
      return renewLink(host, message.link);
    case "new-campaign": {
      const known = host.equipment.systems.map((system) => system.id);
      if (!known.includes(message.system)) refuse(`There is no such system. ${suggestion(message.system, known)}`);
      return host
        .inTurn(() => campaigns.create(message.name, newCampaign(message.system), id))
        .then((made) => host.open(made));
    }
    case "demo-campaign":
      return startDemo(host, id);
    case "open-campaign":
      return host.open(message.campaign);
    case "rename-campaign":
      return campaigns.amend(message.campaign, "name", message.name);
    case "duplicate-campaign":
      return host.inTurn(() => campaigns.duplicate(message.campaign, id));
    case "delete-campaign":
    case "undelete-campaign":
      return host.inTurn(() => campaigns.amend(message.campaign, "deleted", message.type === "delete-campaign"));
    case "backups":
      return campaigns.backupsOf(message.campaign).list();
    case "restore-backup":
      return host.inTurn(() => campaigns.restore(message.campaign, message.backup)).then((made) => host.open(made.id));
    case "shelf":
      return shelf.items(message.kind);
    case "shelve":
      return shelf.put(message.kind, message.items);
    case "unshelve":
      return shelf.remove(message.kind, message.ids);
  }
}

function renewLink(host: Host, link: "join" | "tv"): void {
  host.campaign.changeAccess({ [`${link}Key`]: newKey() });
  if (link === "join") host.seating.dropGuests();
}

async function startDemo(host: Host, unique: string): Promise<string> {
  const id = await host.open(await host.inTurn(() => host.campaigns.create(DEMO_NAME, newCampaign("swade"), unique)));
  playDemo(host.campaign.table);
  return id;
}
