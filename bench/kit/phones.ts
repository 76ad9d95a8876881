import type { Page } from "playwright-core";
import { readyArmies } from "../../src/systems/hordes/stands/army.ts";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";
import type { BrowserTable } from "../../tests/browser/kit/index.ts";
import { ogre, sheet } from "../../tests/support/saga.ts";

/** Something going on at a table as a player arrives. */
export interface PhoneCase {
  readonly name: string;
  readonly system?: string;
  /** Sets it up, and names the player's figure. */
  open(table: BrowserTable): Promise<string>;
  /** Waits until the player can act. */
  ready(page: Page): Promise<void>;
}

export const oddsKnown = (page: Page): Promise<void> =>
  page.locator(".go-odds:not(.go-stale)").waitFor({ state: "attached" });

const shows = (name: RegExp) => (page: Page) => page.getByRole("button", { name }).first().waitFor();
const CHANCE = /\d%/;

async function demo(table: BrowserTable): Promise<string> {
  await table.say({ type: "demo-campaign" });
  return "Ysolde Marsh";
}

async function acting(page: Page): Promise<void> {
  await page.getByRole("tab", { name: "Act" }).click();
  await oddsKnown(page);
}

function savage(name: string, command: string, input: (hero: string) => object, rules: string[] = []): PhoneCase {
  return {
    name,
    system: "swade",
    async open(table) {
      await table.say({ type: "rules", on: rules });
      await table.send("swade/add", { sheets: [starterNamed("Brenna Holt")], hero: true });
      await table.send(`scenes/${command}`, input(table.idOf("Brenna Holt")));
      return "Brenna Holt";
    },
    ready: (page) =>
      page
        .getByText(/Brenna Holt/)
        .first()
        .waitFor(),
  };
}

function fifth(name: string, command: string, input: (hero: string) => object): PhoneCase {
  return {
    name,
    system: "5e",
    async open(table) {
      await table.send("5e/addCharacter", { sheet: { name: "Wren", level: 3 } });
      await table.send(`5e/${command}`, input(table.idOf("Wren")));
      return "Wren";
    },
    ready: shows(CHANCE),
  };
}

const chasing = (hero: string, quarry: object): object[] => [
  { side: "pursuer", at: 1, members: [hero] },
  { side: "quarry", at: 3, name: "Thief", ...quarry },
];

const savageChase = (hero: string): object => ({ runners: chasing(hero, { members: [{ name: "Thief" }] }) });

export const PHONE_CASES: readonly PhoneCase[] = [
  { name: "a fight", open: demo, ready: acting },
  {
    name: "a caster, with her powers open",
    open: demo,
    async ready(page) {
      await acting(page);
      await page.locator(".move", { hasText: "Cast" }).click();
      await page.getByText("Bolt").first().waitFor({ state: "attached" });
    },
  },
  savage("a Savage chase", "startChase", savageChase),
  savage(
    "a Savage task, with a setting rule",
    "startTask",
    (hero) => ({ party: [hero], stages: [{ tokens: 4 }], rounds: 3 }),
    ["conviction"],
  ),
  fifth("a 5e chase", "startChase", (who) => ({
    runners: chasing(who, { bonus: 2 }),
    initiative: [{ who, total: 40 }],
  })),
  fifth("a 5e task", "startTask", (who) => ({ party: [who], rounds: 3, stages: [{ tokens: 4, dc: 12 }] })),
  {
    name: "a Hordes battle",
    system: "swade",
    async open(table) {
      await table.send("swade/add", { sheets: [starterNamed("Brenna Holt")], hero: true });
      await table.send("hordes/start", { armies: readyArmies().slice(0, 2) });
      await table.send("hordes/place", { who: table.idOf("Brenna Holt"), side: 0 });
      return "Brenna Holt";
    },
    ready: (page) => page.getByText(/Command Value/).waitFor(),
  },
  {
    name: "a SAGA fight",
    system: "saga",
    async open(table) {
      await table.send("saga/add-hero", sheet("Orrin"));
      await table.send("saga/add-npc", ogre());
      await table.send("saga/start-fight", { range: 1 });
      await table.send("saga/next-turn");
      return "Orrin";
    },
    ready: (page) => page.locator(".saga-focus").waitFor(),
  },
];
