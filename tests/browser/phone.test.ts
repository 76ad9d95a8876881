import { expect, test } from "vitest";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";
import { atTable, button, flaws, prompt, typeFaces } from "./kit/index.ts";

test("a player takes a turn on a phone, with odds that hold no secret, while a TV follows", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.send("swade/add", { sheets: [starterNamed("Brenna Holt")], hero: true });
    await table.send("swade/addExtra", { name: "Lurker", parry: 7, toughness: 41 });
    await table.send("swade/addExtra", { name: "Assassin", hidden: true });
    await table.say({ type: "settings", cards: "hand" });
    await table.send("swade/startFight");
    const deal = async (suit = "hearts"): Promise<void> => {
      for (const card of [`A-${suit}`, `9-${suit}`, `3-${suit}`])
        await table.say({ type: "answer", question: table.view.pending[0]?.question?.id ?? "", answer: { card } });
    };
    await deal("spades");
    const [phone, tv] = [await table.phone("Ann", ["Brenna Holt"]), await table.tv()];

    await phone.getByText("Your turn").waitFor();
    await expect.poll(() => phone.locator(".go-odds").innerText()).toMatch(/Parry 4[\s\S]*Parry 10/);
    expect(await flaws(phone)).toEqual([]);

    await phone.getByRole("link", { name: "Seat" }).click();
    await phone.getByRole("radio", { name: "I roll real dice" }).click();
    await phone.getByRole("link", { name: "Fight" }).click();
    await button(phone, "Attack Lurker").click();
    await button(prompt(phone), "7").click();
    expect(await flaws(phone)).toEqual([]);
    await button(prompt(phone), "2").click();
    await expect.poll(() => prompt(phone).innerText()).toContain("damage");
    await typeFaces(phone, 3, 4);
    await button(prompt(phone), "Keep").click();
    await expect.poll(() => tv.getByRole("log").innerText()).toContain("no effect");

    await button(phone, "End my turn").click();
    await expect.poll(() => tv.locator(".place[aria-current]").innerText()).toContain("Lurker");
    for (const page of [phone, tv]) expect(await page.locator("body").innerText()).not.toMatch(/Assassin|\b41\b/);

    // The phone comes back from wherever it is when its turn comes round.
    await phone.getByRole("link", { name: "Log" }).click();
    await table.send("swade/deal");
    await deal();
    await phone.getByText("Your turn").waitFor();
    expect(await tv.getByRole("button").count()).toBe(0);
    expect(await flaws(tv)).toEqual([]);
  }));
