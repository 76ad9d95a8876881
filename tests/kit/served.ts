import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RunningServer, type ServerOptions, startServer } from "../../src/server/server.ts";
import type { Message } from "../../src/table/protocol.ts";
import { keyOf, Line } from "../browser/kit/line.ts";

/** A server in this process, on loopback and a data folder of its own, with the GM connected. */
export class Served {
  readonly #root = mkdtempSync(join(tmpdir(), "wilddie-"));
  readonly data = join(this.#root, "data");
  server!: RunningServer;
  gm!: Line;

  get port(): number {
    return this.server.host.port;
  }

  get campaign(): string {
    return this.gm.view.campaign?.id ?? "";
  }

  pathOf(campaign: string): string {
    return join(this.data, "campaigns", `${campaign}.sqlite`);
  }

  async start(options: Partial<ServerOptions> = {}): Promise<this> {
    const web = join(this.#root, "web");
    mkdirSync(web, { recursive: true });
    writeFileSync(join(web, "index.html"), "<h1>The app</h1>");
    const publicUrl = new URL("https://table.test");
    const usual = { data: this.data, web, port: 0, seed: 1, publicUrl, lanAddresses: () => [] };
    this.server = await startServer({ ...usual, ...options });
    this.gm = await Line.open(this.port, keyOf(this.server.host.gmLink));
    return this;
  }

  say(message: Message): Promise<unknown> {
    return this.gm.say(message);
  }

  /** One of the GM's HTTP requests. */
  fetch(path: string, body?: BodyInit, type = "application/octet-stream"): Promise<Response> {
    const headers = { authorization: `Bearer ${keyOf(this.server.host.gmLink)}`, "content-type": type };
    return fetch(`http://127.0.0.1:${this.port}/api/${path}`, { method: body ? "POST" : "GET", headers, body });
  }

  /** The ids of the figures that players can claim. */
  get heroes(): string[] {
    return this.gm.view.table?.figures.filter(({ claimable }) => claimable).map(({ id }) => id) ?? [];
  }

  visit(link: "join" | "tv", device?: string): Promise<Line> {
    return Line.open(this.port, keyOf(this.gm.view.host?.links[0]?.[link] ?? ""), device);
  }

  async remove(): Promise<void> {
    await this.server?.close();
    rmSync(this.#root, { recursive: true, force: true });
  }
}

/** Runs `use` at a fresh server with the demo campaign open. */
export async function atDemo<T>(use: (served: Served) => Promise<T>, options?: Partial<ServerOptions>): Promise<T> {
  const served = new Served();
  try {
    await served.start(options);
    await served.say({ type: "demo-campaign" });
    return await use(served);
  } finally {
    await served.remove();
  }
}
