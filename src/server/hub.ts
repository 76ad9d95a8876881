import type { WebSocket } from "@fastify/websocket";
import { type Change, changesBetween } from "../table/changes.ts";
import { LOG_PAGE, MOST_LOG_SHOWN } from "../table/log.ts";
import { type Envelope, envelopeSchema, type Hello, helloSchema } from "../table/messages.ts";
import { MESSAGES_A_SECOND, type Reply, type Update, type View } from "../table/protocol.ts";
import type { Host } from "./host.ts";
import { carryOut, failure, READS, readMessage, type Sender } from "./requests.ts";
import type { Visitor } from "./seating.ts";
import { Throttle } from "./throttle.ts";

const HEARTBEAT = 10_000;
const MOST_MISSED_BEATS = 3;
const MOST_UNSENT_BYTES = 64_000_000;
/** For each seat, and for all those without one at an address. */
const MOST_CONNECTIONS = { seated: 8, others: 40 };
const MOST_REFUSED_A_BEAT = 20;
const TOO_FAST = `That is past the limit of ${MESSAGES_A_SECOND} messages a second. Wait a moment and try again.`;

interface Connection {
  readonly socket: WebSocket;
  readonly address: string;
  hello?: Hello;
  /** As of the last view. */
  visitor?: Visitor;
  view?: View;
  logLength: number;
  missedBeats: number;
  refused: number;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A page needs to know only that there was a value, and not what it was. */
const withoutOldValue = (change: Change): Change => ({ ...change, from: change.from === undefined ? undefined : 0 });

/** Whose allowance a connection draws on, so that opening more of them gains nothing. */
const senderKey = ({ visitor, address }: Connection): string =>
  visitor?.role === "gm" || visitor?.role === "player" ? visitor.id : `${visitor?.role} ${address}`;

/** The open sockets: it takes their messages, and sends each the changes to its own view. */
export class Hub {
  readonly #host: Host;
  readonly #connections = new Set<Connection>();
  readonly #throttles = new Map<string, Throttle>();
  readonly #timer = setInterval(() => this.#beat(), HEARTBEAT).unref();

  constructor(host: Host) {
    this.#host = host;
    host.changed = () => this.push();
  }

  accept(socket: WebSocket, address: string): void {
    const connection: Connection = { socket, address, logLength: LOG_PAGE, missedBeats: 0, refused: 0 };
    this.#connections.add(connection);
    this.#thin(connection);
    socket.on("message", (data) => this.#hear(connection, String(data)));
    socket.on("pong", () => {
      if (connection.hello) connection.missedBeats = 0;
    });
    socket.on("close", () => {
      this.#connections.delete(connection);
      if (connection.view?.seat) this.push("gm");
    });
  }

  /** Drops a sender's oldest connection when it has too many. */
  #thin(newest: Connection): void {
    const role = newest.visitor?.role;
    const same = [...this.#connections].filter((other) => senderKey(other) === senderKey(newest));
    const most = role === "player" ? MOST_CONNECTIONS.seated : MOST_CONNECTIONS.others;
    if (role !== "gm" && same[0] && same.length > most) this.#drop(same[0]);
  }

  #drop(connection: Connection): void {
    this.#connections.delete(connection);
    connection.socket.terminate();
  }

  #hear(connection: Connection, text: string): void {
    if (!this.#connections.has(connection)) return;
    const understood = connection.hello ? this.#hearMessage(connection, text) : this.#hearHello(connection, text);
    if (!understood) this.#drop(connection);
  }

  #hearHello(connection: Connection, text: string): boolean {
    connection.hello = helloSchema.safeParse(parsed(text)).data;
    if (!connection.hello) return false;
    connection.visitor = this.#host.identify(connection.hello);
    this.#thin(connection);
    return this.#inTime(connection, () => this.#greet(connection));
  }

  #hearMessage(connection: Connection, text: string): boolean {
    const envelope = envelopeSchema.safeParse(parsed(text)).data;
    if (!envelope) return false;
    if (this.#inTime(connection, () => this.#take(connection, envelope))) return true;
    this.#send(connection, { type: "reply", id: envelope.id, ok: false, error: TOO_FAST });
    return ++connection.refused <= MOST_REFUSED_A_BEAT;
  }

  /** Does the GM's work at once, and anyone else's as their allowance lets it. False when it is turned away. */
  #inTime(connection: Connection, work: () => void): boolean {
    if (connection.visitor?.role === "gm") {
      work();
      return true;
    }
    const throttle = this.#throttles.get(senderKey(connection)) ?? new Throttle();
    this.#throttles.set(senderKey(connection), throttle);
    return throttle.offer(() => this.#connections.has(connection) && work());
  }

  #greet(connection: Connection): void {
    this.#show(connection, this.#online());
    if (connection.view?.seat) this.push("gm");
  }

  #take(connection: Connection, envelope: Envelope): void {
    const sender: Sender = {
      visitor: this.#host.identify(connection.hello as Hello),
      moreLog: () => {
        connection.logLength = Math.min(MOST_LOG_SHOWN, connection.logLength + 2 * LOG_PAGE);
      },
    };
    void this.handle(sender, envelope).then((reply) =>
      this.#send(connection, { type: "reply", id: envelope.id, ...reply }),
    );
  }

  /** By the time that the reply comes, what the message did is on the disk and on its way to everyone. */
  async handle(sender: Sender, envelope: Envelope): Promise<Reply> {
    try {
      const message = readMessage(sender.visitor, envelope);
      const work = carryOut(this.#host, sender, envelope, message);
      const result = work instanceof Promise ? await work.finally(() => this.push()) : work;
      if (!READS.includes(message.type)) this.push();
      return { ok: true, result };
    } catch (error) {
      if (this.#host.campaigns.open?.file.damage) this.push();
      return failure(error);
    }
  }

  #online(): Set<string> {
    return new Set([...this.#connections].flatMap(({ visitor }) => visitor?.id ?? []));
  }

  push(only?: Visitor["role"]): void {
    this.#host.campaigns.closeIfDamaged();
    const online = this.#online();
    for (const connection of this.#connections)
      if (connection.view && (!only || connection.view.role === only)) this.#show(connection, online);
  }

  /** Nothing at all is sent to a viewer for whom nothing has changed. */
  #show(connection: Connection, online: ReadonlySet<string>): void {
    const was = connection.view;
    try {
      connection.visitor = this.#host.identify(connection.hello as Hello);
      const view = this.#host.viewOf(connection.visitor, connection.logLength, online);
      connection.view = view;
      const changes = was && changesBetween(was, view).map(withoutOldValue);
      if (changes?.length !== 0)
        this.#send(connection, changes ? { type: "changes", changes } : { type: "view", view });
    } catch (error) {
      failure(error);
      if (!this.#host.campaigns.open?.file.damage) return;
      this.push();
      this.#show(connection, online);
    }
  }

  #send(connection: Connection, update: Update): void {
    if (connection.socket.bufferedAmount > MOST_UNSENT_BYTES) this.#drop(connection);
    else connection.socket.send(JSON.stringify(update));
  }

  #beat(): void {
    for (const [key, throttle] of this.#throttles) if (throttle.idle) this.#throttles.delete(key);
    for (const connection of this.#connections) {
      connection.refused = 0;
      if (++connection.missedBeats > MOST_MISSED_BEATS) this.#drop(connection);
      else {
        connection.socket.ping();
        if (connection.view) this.#send(connection, { type: "changes", changes: [] });
      }
    }
  }

  close(): void {
    clearInterval(this.#timer);
    for (const connection of this.#connections) this.#drop(connection);
  }
}
