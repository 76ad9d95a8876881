import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import type { Page } from "playwright-core";
import { times } from "../src/chance/lists.ts";
import { starterNamed } from "../src/systems/swade/starters/index.ts";
import { atTable, type BrowserTable } from "../tests/browser/kit/index.ts";
import { timeClick } from "./kit/click.ts";
import { type Figure, median, took } from "./kit/measure.ts";
import { oddsKnown, PHONE_CASES, type PhoneCase } from "./kit/phones.ts";

const CLICKS = 15;
const CLICK_LIMIT = 100;
const PHONE_LIMIT = 200_000;
/** Milliseconds for whatever the page loads once it has drawn itself. */
const STRAGGLERS = 1000;

/** A fifth are Wild Cards with a card each, and the rest Extras in groups. No one can be hurt, so no click waits for a Soak. */
async function fightOf(table: BrowserTable, figures: number): Promise<void> {
  const add = (name: string, count: number, side: string): Promise<unknown> =>
    table.send("swade/add", { sheets: [{ ...starterNamed(name), toughness: 99 }], count, side });
  await add("Brenna Holt", figures / 10, "heroes");
  await add("Bandit Chief", figures / 10, "foes");
  for (const side of times(figures / 5, (place) => (place % 2 ? "heroes" : "foes")))
    await add(side === "foes" ? "Bandit" : "Town Guard", 4, side);
  await table.send("swade/startFight");
}

async function timeSettledClick(page: Page, clicked: string, watched: string): Promise<number> {
  await oddsKnown(page);
  return timeClick(page, clicked, watched);
}

function clicks(figures: number): Promise<Figure[]> {
  return atTable({ system: "swade" }, async (table) => {
    await fightOf(table, figures);
    const page = await table.gm();
    const timings = { "choose a target": [], attack: [], "next turn": [] } as Record<string, number[]>;
    for (let click = 0; click < CLICKS; click++) {
      const heroActs = (await page.locator(".place[aria-current]:not(.place-foe)").count()) > 0;
      const foe = `.roster-side${heroActs ? ".roster-foes" : ":not(.roster-foes)"} [aria-pressed="false"]`;
      timings["choose a target"]?.push(await timeSettledClick(page, foe, ".sides"));
      timings.attack?.push(await timeSettledClick(page, ".go.primary:enabled", ".log"));
      timings["next turn"]?.push(await timeSettledClick(page, ".round-controls .primary", ".order"));
    }
    const limit = figures <= 100 ? CLICK_LIMIT : undefined;
    return Object.entries(timings).map(([what, each]) =>
      took(`Fight screen, ${figures} figures: ${what}`, median(each), limit),
    );
  });
}

/** Every byte that reaches a phone with an empty cache until it can act, the table's messages included. */
function phoneLoad({ name, system, open, ready }: PhoneCase): Promise<Figure> {
  return atTable({ system }, async (table) => {
    const page = await table.seat("Player", [await open(table)]);
    const link = new URL(table.link("join"));
    const port = Number(link.port);
    let bytes = 0;
    const meter = createServer((phone) => {
      const server = connect(port, "127.0.0.1").on("data", ({ length }) => {
        bytes += length;
      });
      pipeline(phone, server, phone, () => {});
    }).listen(0, "127.0.0.1");
    await once(meter.unref(), "listening");
    link.port = String((meter.address() as AddressInfo).port);
    await page.goto(link.href, { waitUntil: "networkidle" });
    await ready(page);
    await page.waitForTimeout(STRAGGLERS);
    const [figure, target] = [`${Math.round(bytes / 1000)} kB`, `under ${PHONE_LIMIT / 1000} kB`];
    return { work: `A phone's first load, compressed: ${name}`, figure, target, met: bytes < PHONE_LIMIT };
  });
}

export async function phoneLoads(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const each of PHONE_CASES) figures.push(await phoneLoad(each));
  return figures;
}

export async function measure(): Promise<Figure[]> {
  return [...(await clicks(10)), ...(await clicks(100)), ...(await clicks(500)), ...(await phoneLoads())];
}
