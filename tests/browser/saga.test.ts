import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import type { SagaView } from "../../src/systems/saga/table/view.ts";
import { ogre, sheet } from "../support/saga.ts";
import { atTable, type BrowserTable, button, flaws, typeCards } from "./kit/index.ts";

const MAREN = ["9sw", "9hel", "8c", "7d", "6sh", "5a", "4m", "5o", "4hea", "3a", "1m", "2o"];
const FENN = ["10d", "8hel", "9sh", "8o", "7a", "7m", "6hea", "5c", "9d", "2sh", "1o", "1c"];

const saga = (table: BrowserTable) => table.view.games.saga as SagaView;
const choose = (within: Page | Locator, name: string) =>
  within.getByText(name, { exact: true }).and(within.locator("label")).click();
const cards = (page: Page) => page.getByRole("button", { name: /^Play the/ });

/** Does something on a page, and waits until the table has logged it and every page shows it. */
async function logged(table: BrowserTable, pages: Page[], deed: () => Promise<unknown>): Promise<void> {
  const last = () => Object.keys(table.view.log).at(-1);
  const before = last();
  await deed();
  await expect.poll(last).not.toBe(before);
  for (const page of pages)
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Plays the card that shows the best chance. */
async function playBest(page: Page): Promise<void> {
  await cards(page).first().waitFor();
  const chances = await cards(page).evaluateAll((all) =>
    all.map((card) => Number(/(\d+)%/.exec(card.ariaLabel ?? "")?.[1])),
  );
  await cards(page)
    .nth(chances.indexOf(Math.max(...chances)))
    .click();
}

async function fromMenu(gm: Page, item: string): Promise<void> {
  await button(gm, "More for the Narrator").click();
  await gm.getByRole("menuitem", { name: item }).click();
}

async function deal(gm: Page, name: string, twelve: string[]): Promise<void> {
  await button(gm, "New hero").click();
  await gm.getByRole("dialog").getByLabel("Name").fill(name);
  await gm.keyboard.press("Enter");
  await typeCards(gm, ...twelve);
  await gm.getByRole("heading", { name: `${name}’s twelve cards` }).waitFor();
}

/** Puts a card into Strength, then arms the hero and finishes them. */
async function create(page: Page, strength: string, weapon: string): Promise<void> {
  await page.getByRole("button", { name: new RegExp(strength) }).click();
  await page.getByRole("button", { name: /^Strength/ }).click();
  await page.getByLabel("Role", { exact: true }).selectOption({ index: 1 });
  const option = await page.getByLabel("Add a weapon").getByRole("option", { name: weapon }).getAttribute("value");
  await page.getByLabel("Add a weapon").selectOption(option);
  await page.getByLabel("Armour", { exact: true }).selectOption({ index: 3 });
  expect(await flaws(page)).toEqual([]);
  await button(page, "Finish the hero").click();
}

test("two new heroes ambush a Physique 20 foe, and bring it down as a group", () =>
  atTable({ system: "saga" }, async (table) => {
    const gm = await table.gm("/saga");
    expect(await flaws(gm)).toEqual([]);
    await fromMenu(gm, "Play with a real deck");
    await deal(gm, "Fenn", FENN);
    await deal(gm, "Maren", MAREN);
    await fromMenu(gm, "Let the app draw the cards");
    const phone = await table.phone("Ida", ["Fenn"]);
    const act = (deed: () => Promise<unknown>) => logged(table, [gm, phone], deed);
    await act(() => create(gm, "9 of Swords", "Long sword"));
    await act(() => create(phone, "10 of Dragons", "Dagger"));
    expect(saga(table).heroes.map(({ scores, codes }) => scores.strength + codes.strength)).toEqual(["9A", "10X"]);

    await button(gm, "New NPC").click();
    await gm.getByRole("dialog").getByLabel("Name").fill("Troll");
    await gm.getByRole("spinbutton", { name: "Physique" }).fill("20");
    expect(await gm.getByRole("spinbutton", { name: "Damage" }).inputValue()).toBe("10");
    expect(await flaws(gm)).toEqual([]);
    await act(() => button(gm, "Add the NPC").click());
    await button(gm, "Start a fight").click();
    await choose(gm, "Near missile");
    await choose(gm, "By the heroes");
    await act(() => button(gm, "Start").click());

    // Fenn scouts. His player holds his cards, and is sent none of Maren's.
    await phone.getByText("tries to gain surprise").waitFor();
    const [maren, fenn] = saga(table).heroes;
    expect(await cards(phone).count()).toBe(fenn?.hand.length);
    const shown = await phone
      .getByRole("img", { name: /^\d+ of [A-Z]/ })
      .and(phone.locator("main *"))
      .count();
    expect(shown).toBe(fenn?.hand.length);
    expect(await flaws(phone)).toEqual([]);
    await act(() => playBest(phone));
    await act(() => button(gm, "Begin").click());
    await gm.getByRole("heading", { name: "Surprise: the heroes’ turn" }).waitFor();
    await act(() => playBest(gm));
    expect(saga(table).heroes.map(({ place }) => place?.band)).toEqual([1, 1]);
    await act(() => gm.keyboard.press("n"));

    const answerAll = async () => {
      for (let [call] = saga(table).calls; call; [call] = saga(table).calls) {
        if (call.kind === "spread") await act(() => button(gm, "Spread the damage").click());
        else await act(() => playBest(call.kind === "pay" && call.hero !== maren?.id ? phone : gm));
      }
    };
    for (let round = 1; round < 30; round++) {
      await choose(gm, "Form a group");
      await act(() => playBest(gm));
      await gm.getByText("Combined Strength 19 + a card").waitFor();
      if (round === 1) expect(await flaws(gm)).toEqual([]);
      await act(() => playBest(gm));
      if ((saga(table).npcs[0]?.harm ?? 0) >= 20) break;
      await act(() => button(gm, "Next turn").click());
      await act(() => button(gm, "Attack Fenn").click());
      await answerAll();
      await act(() => button(gm, "Next turn").click());
    }
    await gm.getByRole("heading", { name: "The heroes have won" }).waitFor();
    await phone.getByText("Fallen").waitFor();
    expect(await gm.getByRole("log").innerText()).toMatch(/group attacks[\s\S]*Troll falls/);
    await act(() => button(gm, "End the fight").click());
    expect(saga(table).fight).toBeNull();
  }));

test("a spell is priced as it is shaped, and the lab fights the campaign's own figures", () =>
  atTable({ system: "saga" }, async (table) => {
    await table.send("saga/add-hero", sheet("Orrin", { reason: "8A", spheres: ["pyromancy", "aeromancy"] }));
    await table.send("saga/add-npc", ogre());
    await table.send("saga/set-hand", { hero: table.idOf("Orrin"), cards: ["1-swords", "9-hearts"] });
    await table.send("saga/start-fight", { range: 1 });
    await table.send("saga/next-turn");
    const phone = await table.phone("Ida", ["Orrin"]);
    const price = () => phone.getByRole("status").filter({ hasText: "Points left" }).textContent();
    await choose(phone, "Spell");
    await expect.poll(price).toBe("Difficulty 9Cost 9Points left 64");
    await phone.getByLabel(/^Effect/).selectOption("5");
    await choose(phone, "Aeromancy");
    await expect.poll(price).toBe("Difficulty 10Cost 10Points left 64");
    expect(await cards(phone).allInnerTexts()).toEqual([expect.stringMatching(/\s0%/), expect.stringMatching(/100%/)]);
    expect(await flaws(phone)).toEqual([]);
    await playBest(phone);
    await phone.getByText("The heroes have won").waitFor();

    await table.say({ type: "undo" });
    const gm = await table.gm("/saga-lab");
    await gm.getByRole("img", { name: /Reaching 13 with a trump/ }).waitFor();
    await gm.getByRole("tab", { name: "The two ladders" }).click();
    await gm.getByRole("img", { name: /best card of a random hand/ }).waitFor();
    await gm.getByRole("tab", { name: "Fights" }).click();
    await gm.getByRole("cell", { name: "Orrin: cards lost" }).waitFor();
    await choose(gm, "A file");
    await gm.getByRole("columnheader", { name: "In groups" }).waitFor();
    expect(await flaws(gm)).toEqual([]);
  }));

test("the latest result keeps off the hand on a phone", () =>
  atTable({ system: "saga" }, async (table) => {
    await table.send("saga/add-hero", sheet("Orrin"));
    const phone = await table.phone("Ann", ["Orrin"]);
    await cards(phone).first().click();
    const result = phone.getByRole("region", { name: "The latest result" });
    await result.waitFor();
    for (const scrolled of [0, 120, 240]) {
      await phone.evaluate((top) => scrollTo({ top }), scrolled);
      const overlap = async () => {
        const [dock, hand] = [await result.boundingBox(), await phone.locator(".saga-hand").boundingBox()];
        return Math.min(dock.y + dock.height, hand.y + hand.height) - Math.max(dock.y, hand.y);
      };
      await expect.poll(overlap).toBeLessThanOrEqual(0);
    }
  }));
