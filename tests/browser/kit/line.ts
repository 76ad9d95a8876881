import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { withChanges } from "../../../src/table/changes.ts";
import type { Message, Reply, Update, View } from "../../../src/table/protocol.ts";

/** A connection with no page, for setting a scene and for seeing what the server holds. */
export class Line {
  view: View = { role: "stranger" };
  readonly #socket: WebSocket;
  readonly #waiting = new Map<string, (reply: Reply) => void>();

  private constructor(port: number) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/api/socket`);
    this.#socket.on("message", (text) => {
      const update: Update = JSON.parse(String(text));
      if (update.type === "reply") this.#waiting.get(update.id)?.(update);
      else this.view = update.type === "view" ? update.view : withChanges(this.view, update.changes);
    });
  }

  static async open(port: number, key: string, device: string = randomUUID()): Promise<Line> {
    const line = new Line(port);
    await once(line.#socket, "open");
    line.#socket.send(JSON.stringify({ key, device }));
    await once(line.#socket, "message");
    return line;
  }

  /** Throws on a refusal. */
  async say(message: Message): Promise<unknown> {
    const id = randomUUID();
    this.#socket.send(JSON.stringify({ id, message }));
    const reply = await new Promise<Reply>((settle) => this.#waiting.set(id, settle));
    if (!reply.ok) throw new Error(reply.error);
    return reply.result;
  }

  close(): void {
    this.#socket.terminate();
  }
}
