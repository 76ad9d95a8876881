import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { mage, thug } from "../kit/spell-table.ts";
import { atTable, button, flaws, prompt, typeFaces } from "./kit/index.ts";

const verdict = (page: Page) => page.getByRole("region", { name: "This casting" }).innerText();
const shown = (page: Page) => page.getByRole("main").innerText();

test("a player casts Controlled and Wild from a phone, rerolls to avoid Drain, resists it, and rests it off", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.say({ type: "rules", on: ["drain"] });
    await table.send("swade/add", { sheets: [mage(["Bolt", "Protection"], { bennies: 2 })], hero: true });
    await table.send("swade/add", { sheets: [thug("Landlord", { toughness: 30 })] });
    const phone = await table.phone("Bob", ["Mage"]);
    await phone.getByRole("link", { name: "Seat" }).click();
    await phone.getByRole("radio", { name: "I roll real dice" }).click();
    await phone.getByRole("link", { name: "Fight" }).click();
    await phone.getByRole("tab", { name: "Act" }).click();
    const choose = async (power: string) => {
      await button(phone.locator(".turn"), /^Cast/).first().click();
      await phone.getByRole("radio", { name: power }).click();
      await expect.poll(() => shown(phone)).toContain(power === "Bolt" ? "A missile" : "+2 Armor");
    };
    const cast = async (...faces: number[]) => {
      await phone.locator(".go.primary", { hasText: /^Cast .*on \S/ }).click();
      await typeFaces(phone, ...faces);
    };

    // An Ace on a Controlled casting, rerolled away.
    await choose("Protection");
    await expect.poll(() => verdict(phone)).toMatch(/Controlled Magic[\s\S]*Works\s+81%[\s\S]*Drain Fatigue\s+1[23]%/);
    await button(phone, "Sustain").click();
    await cast(8, 2, 3);
    await expect.poll(() => prompt(phone).innerText()).toContain("brings Drain");
    await button(prompt(phone), /Reroll Spellcasting/).click();
    await typeFaces(phone, 5, 2);
    await button(prompt(phone), /Keep the reroll: success, no Drain/).click();
    await expect
      .poll(() => phone.getByRole("list", { name: "Powers going" }).innerText())
      .toMatch(/Protection\s+sustained/);
    expect(await shown(phone)).not.toContain("Drain: 1");
    await button(phone, "Drop Protection").click();

    // One tick takes Bolt past the limit. Its Ace is a Wound, and the last Benny resists it.
    await choose("Bolt");
    await button(phone, /^Damage \+2/).click();
    await expect.poll(() => verdict(phone)).toMatch(/Wild Magic[\s\S]*−2[\s\S]*Works\s+48%[\s\S]*Drain Wound\s+25%/);
    expect(await flaws(phone)).toEqual([]);
    await cast(8, 1, 2);
    await button(prompt(phone), /^Keep/).click();
    await typeFaces(phone, 1, 2, 3);
    await button(prompt(phone), /^Keep/).click();
    await button(prompt(phone), /^Resist/).click();
    await typeFaces(phone, 4, 2);
    await expect.poll(() => JSON.stringify(table.view.log)).toContain("resists the Drain");

    // With no Benny left the Fatigue stays, until an hour has passed.
    await choose("Protection");
    await cast(8, 2, 3);
    await expect.poll(() => shown(phone)).toContain("Drain: 1 Fatigue");
    const gm = await table.gm("/fight");
    await button(gm, "More for the table").click();
    await gm.getByRole("menuitem", { name: /Let time pass/ }).click();
    await button(gm, "An hour").click();
    await expect.poll(() => shown(phone)).not.toMatch(/Drain: |Fatigued|Wound/);
  }));

test("the Lab's study of magic is one click away", () =>
  atTable({ system: "swade" }, async (table) => {
    const gm = await table.gm("/lab");
    await gm.getByRole("link", { name: "Paying for magic" }).click();
    await gm.getByText("The chance to cast: Veteran").first().waitFor();
    await gm.getByRole("radio", { name: "Novice" }).click();
    const chart = gm.getByRole("figure").filter({ hasText: "The chance to cast: Novice" });
    await button(chart, "Table").click();
    expect(await chart.getByRole("row").nth(3).innerText()).toMatch(/3\s+81\.\d%\s+47\.9%\s+47\.9%/);
    await gm.getByText("The party wins a day of three fights").first().waitFor({ timeout: 90_000 });
    expect(await flaws(gm)).toEqual([]);
  }));
