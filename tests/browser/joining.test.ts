import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";
import {
  atTable,
  type BrowserTable,
  button,
  flaws,
  latest,
  prompt,
  typeCards,
  typeFaces,
  typeTotal,
} from "./kit/index.ts";

const shows = (page: Page, name: string): Promise<void> =>
  page.getByRole("img", { name, exact: true }).first().waitFor();

async function claim(table: BrowserTable, player: string, hero: string): Promise<Page> {
  const phone = await table.guest();
  await phone.getByLabel("Your name").fill(player);
  await phone.getByLabel(hero).check();
  await button(phone, "Ask the GM").click();
  await phone.getByText("Waiting for the GM").waitFor();
  return phone;
}

test("a GM and two phones play a round, with a Soak asked of one and a Notice roll of both", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.send("swade/add", { sheets: ["Brenna Holt", "Tam Quill"].map(starterNamed), hero: true });
    await table.send("swade/addExtra", { name: "Brute", die: "d10", damage: "2d10" });
    await table.say({ type: "settings", dice: "hand", cards: "hand" });
    const gm = await table.gm();

    await button(gm, "Invite").click();
    await gm.getByRole("img", { name: /^QR code/ }).waitFor();
    const ann = await claim(table, "Ann", "Brenna Holt");
    expect(await ann.evaluate(() => [location.hostname, location.hash, isSecureContext])).toEqual([
      "table.test",
      "",
      false,
    ]);
    expect([...(await flaws(ann)), ...(await flaws(gm))]).toEqual([]);
    await button(gm, "Let Ann in").click();
    await gm.keyboard.press("Escape");
    const bob = await claim(table, "<b>Bob</b>", "Tam Quill");
    await button(gm, "Let <b>Bob</b> in").click();
    await bob.getByRole("navigation").waitFor();

    await button(gm, "Call a roll").click();
    await button(gm.getByRole("dialog"), /^(Ask|Call|Roll)/).click();
    for (const phone of [ann, bob]) await expect.poll(() => prompt(phone).innerText()).toContain("Notice");
    await button(prompt(bob), "Use real dice").click();
    await typeTotal(bob, 9);
    await expect.poll(() => latest(gm).innerText()).toMatch(/Tam Quill[\s\S]*9 \(called\)/);
    await button(prompt(ann), "Roll").click();
    await expect.poll(() => table.view.pending.some(({ question }) => question?.kind === "roll")).toBe(false);
    if (table.view.pending.length > 0) await button(prompt(ann), "Keep").click();
    await expect.poll(() => latest(gm).innerText()).toMatch(/Brenna Holt rolls Notice/);

    await button(gm, "Deal the cards").click();
    await typeCards(gm, "QH", "9C", "KS");
    await button(gm, "Attack Brenna Holt").click();
    await typeFaces(gm, 9);
    await typeFaces(gm, 9, 5);
    await expect.poll(() => prompt(ann).innerText()).toContain("Soak 1 Wound?");
    expect(await button(bob, "Soak").count()).toBe(0);

    // Her phone sleeps and the server dies. She comes back as the same hero, to the same question.
    await ann.goto("about:blank");
    await table.restart();
    await ann.goto(new URL(table.link("join")).origin);
    await ann.getByRole("link", { name: "Seat" }).click();
    await ann.getByRole("radio", { name: "I roll real dice" }).click();
    await ann.getByRole("link", { name: "Fight" }).click();
    await button(prompt(ann), "Soak").click();
    await typeFaces(ann, 5, 2);
    await shows(ann, "Bennies: 2");
    await shows(ann, "Wounds: 0 of 3");
    await expect.poll(() => latest(gm).innerText()).toContain("Soaks 1");

    await gm.keyboard.press("n");
    await button(ann, "Attack Brute").click();
    await typeFaces(ann, 2, 3);
    // Ann has stepped out, so the GM answers for her.
    await button(prompt(gm), "Keep").click();
    await button(ann, "End my turn").click();
    await button(bob, "End my turn").click();
    await typeCards(gm, "7H", "8H", "9H");
    await expect.poll(() => JSON.stringify(table.view.games.swade)).toContain('"round":2');

    await button(gm, /^Invite/).click();
    await button(gm, "Revoke this link").click();
    await button(gm, "Revoke <b>Bob</b>'s seat").click();
    await bob.getByRole("heading", { name: "This link does not open the table" }).waitFor();
    await ann.getByRole("navigation").waitFor();
  }));
