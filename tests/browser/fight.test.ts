import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { atTable, button, latest, prompt, typeCards, typeFaces, typeTotal } from "./kit/index.ts";

const STAT_BLOCKS = `Captain Rhee
Wild Card
Attributes: Agility d8, Smarts d6, Spirit d8, Strength d8, Vigor d8
Skills: Fighting d8, Notice d6
Pace: 6; Parry: 6; Toughness: 6
Gear: Sabre (Str+d6)

Wrecker
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d6, Vigor d6
Skills: Fighting d6, Notice d4
Pace: 6; Parry: 5; Toughness: 5
Gear: Boathook (Str+d6)`;

const tile = (page: Page, name: string): Locator => page.locator(".tile", { hasText: name });
const acting = (page: Page): Promise<string> => page.locator(".place[aria-current] .place-name").innerText();
const choose = (page: Page, name: string): Promise<void> => page.getByRole("radio", { name, exact: true }).click();
const shows = (within: Locator, name: string): Promise<void> =>
  within.getByRole("img", { name, exact: true }).waitFor();

test("a fight from an empty folder to the finish, with a Soak, an undo, a correction and a restart", () =>
  atTable({}, async (table) => {
    const page = await table.gm();
    await page.getByLabel("Name").fill("Wreckers' Cove");
    await page.getByLabel("Name").press("Enter");

    await button(page, "Add figures").click();
    await page.getByLabel("Paste stat blocks").fill(STAT_BLOCKS);
    await page.getByRole("group", { name: "Side of Captain Rhee" }).getByLabel("Heroes").check();
    await page.getByRole("spinbutton", { name: "Number of Wrecker" }).fill("2");
    await button(page, "Add 3 figures").click();
    const captain = tile(page, "Captain Rhee");
    await shows(captain, "Bennies: 3");

    await button(page, "Settings").click();
    await choose(page, "Real dice for all");
    await choose(page, "A real deck");
    await page.keyboard.press("Escape");
    await button(page, "Deal the cards").click();
    await typeCards(page, "5h", "KS");
    await expect.poll(() => acting(page)).toBe("Wrecker ×2");

    // Both Wreckers attack in one step, each with the other's Gang Up. The second wounds.
    await button(page, "Attack Captain Rhee").click();
    await typeFaces(page, 2);
    await typeFaces(page, 5);
    await typeFaces(page, 6, 3, 5);
    await expect.poll(() => prompt(page).innerText()).toContain("Soak 2 Wounds?");

    await table.restart();
    await page.reload();
    await button(prompt(page), "Soak").click();
    await typeFaces(page, 5, 2);
    await shows(captain, "Wounds: 1 of 3");
    await shows(captain, "Bennies: 2");
    expect(await latest(page).innerText()).toMatch(/\+1 Gang Up[\s\S]*Soaks 1/);

    await page.keyboard.press("n");
    await typeTotal(page, 7);
    await expect.poll(() => acting(page)).toBe("Captain Rhee");
    await expect.poll(() => captain.innerText()).not.toContain("Shaken");

    // 7 less a Wound hits Parry 5, and a damage of 7 only Shakes.
    await button(page, "Attack Wrecker 1").click();
    await typeFaces(page, 7, 2);
    await typeFaces(page, 4, 3);
    await button(page, "Target Wrecker 1, Shaken").waitFor();

    // A forgotten +3 makes it a raise. The faces stand, and only the raise die is asked for.
    await button(latest(page), "Correct").click();
    await page.getByRole("dialog").getByRole("spinbutton", { name: "Modifier" }).fill("3");
    await page.getByLabel("Reason").fill("high ground");
    await button(page, "Apply").click();
    await typeFaces(page, 4);
    await button(page, "Target Wrecker 1, Incapacitated").waitFor();
    expect(await latest(page).innerText()).toMatch(/\+3 high ground −1 Wound = 9 vs Parry 5: hit with a raise/);

    // The correction and its raise die are one step.
    await button(page, "Undo").click();
    await button(page, "Target Wrecker 1, Shaken").waitFor();
    await button(page, "Redo").click();
    await button(page, "Target Wrecker 1, Incapacitated").waitFor();

    const before = table.view;
    await table.restart();
    expect(table.view).toEqual(before);

    await button(page, "Next round").click();
    await typeCards(page, "AD", "2c");
    await button(page, "Attack Wrecker 2").click();
    await typeFaces(page, 6, 3);
    await typeFaces(page, 7, 5);
    await button(page, "End the fight").click();
    await button(page, "Deal the cards").waitFor();
    expect(await page.getByRole("heading", { name: /^Foes/ }).textContent()).toBe("Foes · 0 standing");
    await shows(captain, "Wounds: 1 of 3");
  }));

test("the common attack shows its odds and takes one click, and the keyboard plays a turn", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.send("swade/addExtra", { name: "Guard", side: "heroes" });
    await table.send("swade/addExtra", { name: "Statue", toughness: 60 });
    await table.send("swade/startFight");
    const page = await table.gm();
    const first = await acting(page);

    // A d6 makes Parry 5 on a 5 or a 6.
    await expect.poll(() => page.locator(".go-odds").innerText()).toMatch(/Hit\s+33%/);
    await choose(page, "2");
    await expect.poll(() => page.locator(".go-odds").innerText()).toMatch(/Hit\s+67%/);
    await button(page, /^Attack /).click();
    await expect.poll(() => latest(page).innerText()).toMatch(/attacks[\s\S]*\+2 Gang Up/);

    await page.keyboard.press("n");
    await expect.poll(() => acting(page)).not.toBe(first);
    await page.keyboard.press("Control+z");
    await expect.poll(() => acting(page)).toBe(first);

    await page.keyboard.press("r");
    await page.keyboard.type("s8+1");
    await expect.poll(() => page.locator(".dice-odds").innerText()).toMatch(/Success\s+92%/);
    await page.keyboard.type("+");
    await page.keyboard.press("Enter");
    await expect.poll(() => page.getByRole("alert").innerText()).toContain("^");

    await button(page, "Settings").click();
    await page.getByRole("switch", { name: "Show me the odds" }).uncheck();
    expect(await page.locator(".odds-bar, .move-odds").count()).toBe(0);
  }));
