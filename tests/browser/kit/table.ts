import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Message, TableView } from "../../../src/table/protocol.ts";
import { launchChromium } from "./chromium.ts";
import { keyOf, Line } from "./line.ts";
import { PHONE_HOST, type Server, startServer } from "./server.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
const TV = { viewport: { width: 1920, height: 1080 } };

export interface TableOptions {
  /** The system of a new campaign: "swade", "5e" or "saga". With none, the data folder stays empty. */
  readonly system?: string;
  readonly seed?: number;
}

/** The built product on a data folder of its own, with a browser to look at it. */
export class BrowserTable {
  readonly #data = mkdtempSync(join(tmpdir(), "wilddie-"));
  readonly #errors: string[] = [];
  readonly #seed: number;
  #server!: Server;
  #line!: Line;
  #browser!: Browser;

  constructor(seed: number) {
    this.#seed = seed;
  }

  async start(): Promise<void> {
    this.#server = await startServer(this.#data, this.#seed, this.#server?.port);
    this.#line = await Line.open(this.#server.port, keyOf(this.#server.gmLink));
    this.#browser ??= await launchChromium();
  }

  /** Kills the server without warning and starts it again. Open pages find it by themselves. */
  async restart(): Promise<void> {
    this.#line.close();
    await this.#server.stop("SIGKILL");
    await this.start();
  }

  /** Says anything as the GM, with no page. A refusal throws. */
  say(message: Message): Promise<unknown> {
    return this.#line.say(message);
  }

  /** A game's command, such as "swade/add". */
  send(command: string, input: unknown = {}): Promise<unknown> {
    return this.say({ type: "command", command, input });
  }

  /** The open campaign as the GM sees it. */
  get view(): TableView {
    const { table } = this.#line.view;
    if (!table) throw new Error("No campaign is open");
    return table;
  }

  idOf(name: string): string {
    const figure = this.view.figures.find((each) => each.name === name);
    if (!figure) throw new Error(`No figure is called ${name}`);
    return figure.id;
  }

  /** The players' or the TV's link, on the phones' host name. */
  link(kind: "join" | "tv"): string {
    return `http://${PHONE_HOST}:${this.#server.port}/${new URL(this.#line.view.host?.links?.[0]?.[kind] ?? "").hash}`;
  }

  /** A page in a browser profile of its own, which has not gone anywhere yet. */
  async blank(options: BrowserContextOptions): Promise<Page> {
    const context = await this.#browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      // A page cannot reach a server that is being restarted.
      if (message.type() === "error" && !message.text().includes("WebSocket")) this.#errors.push(message.text());
    });
    return page;
  }

  async gm(path = "/", options: BrowserContextOptions = DESKTOP): Promise<Page> {
    const page = await this.blank(options);
    await page.goto(this.#server.gmLink.replace("/#", `${path}#`));
    await page.getByRole("heading", { level: 1 }).and(page.locator("#screen *")).waitFor();
    return page;
  }

  /** A phone that has scanned the invitation, and has no seat yet. */
  async guest(): Promise<Page> {
    const page = await this.blank(PHONE);
    await page.goto(this.link("join"));
    return page;
  }

  /** A phone whose player already has a seat with these figures, by name. It has not loaded the page yet. */
  async seat(player: string, figures: readonly string[]): Promise<Page> {
    const [device, ids] = [randomUUID(), figures.map((name) => this.idOf(name))];
    (await this.#line.seat(this.#server.port, player, ids, device)).close();
    const page = await this.blank(PHONE);
    await page.addInitScript((secret) => localStorage.setItem("device", secret), device);
    return page;
  }

  async phone(player: string, figures: readonly string[]): Promise<Page> {
    const page = await this.seat(player, figures);
    await page.goto(this.link("join"));
    await page.getByRole("navigation").waitFor();
    return page;
  }

  async tv(): Promise<Page> {
    const page = await this.blank(TV);
    await page.goto(this.link("tv"));
    await page.getByRole("complementary").waitFor();
    return page;
  }

  /** Stops everything, and throws if any page had an error. */
  async close(): Promise<void> {
    await this.#browser?.close();
    this.#line?.close();
    await this.#server?.stop();
    rmSync(this.#data, { recursive: true, force: true });
    if (this.#errors.length > 0) throw new Error(`A page had errors:\n${[...new Set(this.#errors)].join("\n")}`);
  }
}

/** Runs `use` at a fresh table, and clears everything away afterwards. */
export async function atTable<T>(
  { system, seed = 1 }: TableOptions,
  use: (table: BrowserTable) => Promise<T>,
): Promise<T> {
  const table = new BrowserTable(seed);
  try {
    await table.start();
    if (system) await table.say({ type: "new-campaign", name: "The Salt Road", system });
    return await use(table);
  } finally {
    await table.close();
  }
}
