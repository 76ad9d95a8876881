import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { withChanges } from "../../../src/table/changes.ts";
import type { Message, Reply, Update, View } from "../../../src/table/protocol.ts";

/** A connection with no page, for setting a scene and for seeing what the server holds. */
export class Line {
  view: View = { role: "stranger" };
  readonly socket: WebSocket;
  readonly closed: Promise<unknown>;
  readonly #waiting = new Map<string, (reply: Reply | undefined) => void>();

  private constructor(port: number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/api/socket`);
    this.socket.on("message", (text) => {
      const update: Update = JSON.parse(String(text));
      if (update.type === "reply") this.#waiting.get(update.id)?.(update);
      else this.view = update.type === "view" ? update.view : withChanges(this.view, update.changes);
    });
    this.socket.on("error", () => {});
    this.closed = new Promise((done) => this.socket.once("close", done)).then(() => {
      for (const settle of this.#waiting.values()) settle(undefined);
    });
  }

  static async open(port: number, key: string, device: string = randomUUID()): Promise<Line> {
    const line = new Line(port);
    await once(line.socket, "open");
    line.socket.send(JSON.stringify({ key, device }));
    await once(line.socket, "message");
    return line;
  }

  /** The reply to anything at all, or undefined if the line closes first. */
  async ask(message: unknown, id: string = randomUUID(), campaign?: string): Promise<Reply | undefined> {
    if (this.socket.readyState !== WebSocket.OPEN) return undefined;
    this.socket.send(JSON.stringify({ id, campaign, message }));
    const reply = new Promise<Reply | undefined>((settle) => this.#waiting.set(id, settle));
    return reply.finally(() => this.#waiting.delete(id));
  }

  /** Throws on a refusal. */
  async say(message: Message): Promise<unknown> {
    const reply = await this.ask(message);
    if (!reply?.ok) throw new Error(reply?.error ?? "The line has closed");
    return reply.result;
  }

  /** The view, once all that has been sent to this line so far has arrived. */
  async caughtUp(): Promise<View> {
    this.socket.ping();
    await once(this.socket, "pong");
    return this.view;
  }

  /** Has a new device ask this GM for a seat, and get it. */
  async seat(port: number, name: string, figures: string[], device: string = randomUUID()): Promise<Line> {
    const player = await Line.open(port, keyOf(this.view.host?.links[0]?.join ?? ""), device);
    await player.say({ type: "claim", name, figures });
    await this.say({ type: "seat", seat: player.view.seat?.id ?? "", figures });
    await player.caughtUp();
    return player;
  }

  close(): void {
    this.socket.terminate();
  }
}

export const keyOf = (link: string): string => link.slice(link.lastIndexOf("=") + 1);
