import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { atTable, button, flaws, latest, PHONE, prompt } from "./kit/index.ts";

const preview = (page: Page): Locator => page.locator(".house-preview");
const answer = (page: Page): Locator => page.getByRole("region", { name: "Answer" });
const shows = (within: Locator, text: RegExp): Promise<void> => expect.poll(() => within.innerText()).toMatch(text);

test("a rule is written, moves the odds, is compared on a fight, and turns up in a fight's log", () =>
  atTable({}, async (table) => {
    await table.say({ type: "demo-campaign" });
    const page = await table.gm("/house-rules");
    await button(page, "New rule").click();
    await page.getByLabel("Name", { exact: true }).fill("Bold Strokes");
    await shows(preview(page), /A hero attacks\s+Hit\s+47.9% → 66.7%/);
    await page.getByRole("spinbutton", { name: "Amount" }).fill("2");
    await shows(preview(page), /Hit\s+47.9% → 81.3%/);
    await button(page, "Add a condition").click();
    await expect.poll(() => preview(page).innerText()).not.toContain("An Extra attacks");
    expect(await flaws(page)).toEqual([]);

    await page.getByRole("tab", { name: "YAML" }).click();
    const yaml = page.getByLabel("Rule file");
    expect(await yaml.inputValue()).toContain("wildCard: true");
    await yaml.fill("name: Bold Strokes\nrules:\n  - add: {atack: 2}");
    await shows(preview(page), /line 3.*Did you mean "attack"/);
    expect(await button(page, "Save and switch on").isDisabled()).toBe(true);
    await yaml.fill("name: Bold Strokes\nrules:\n  - add: {attack: 2}");

    await button(page, "Save and compare on a fight").click();
    await page.waitForURL(/encounter\?vs=bold-strokes/);
    // The fights run in workers, so the page answers a click while they do.
    await button(page, "Settings").click();
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await shows(page.getByRole("region", { name: "How often each rule came into play" }), /Bold Strokes/);
    expect(page.workers().length).toBeGreaterThan(1);

    await table.restart();
    await page.getByRole("link", { name: "Fight", exact: true }).click();
    await page.reload();
    await button(page, /^Attack /).click();
    await prompt(page).or(latest(page).getByText("attacks")).first().waitFor();
    // A blow that Wounds stays out of the log until its Soak is settled.
    if (await prompt(page).isVisible()) await button(prompt(page), "Soak").click();
    await shows(latest(page), /\+2 Bold Strokes/);
  }));

test("settings override a module, and a rule file can be dropped in", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await table.gm("/house-rules", PHONE);
    await page.getByRole("switch", { name: /^Wound Cap/ }).click();
    await page.getByLabel(/Drop rule files/).setInputFiles("examples/rules/grit.yaml");
    await button(page, "Edit Grit").click();
    expect(await page.getByLabel("Roll", { exact: true }).inputValue()).toBe("Spirit");
    expect(await flaws(page)).toEqual([]);
    await button(page, "Cancel").click();

    await page.getByRole("tab", { name: "Settings" }).click();
    await page.getByRole("spinbutton", { name: "Wound cap", exact: true }).fill("1");
    await shows(preview(page), /Mean wounds/);
    expect(await flaws(page)).toEqual([]);
    await button(page, "Save settings").click();
    await expect
      .poll(() => table.view.rules.modules.at(-1))
      .toMatchObject({ extends: ["wound-cap"], set: { woundCap: 1 } });

    await page.getByRole("tab", { name: "Modules" }).click();
    await page.getByRole("switch", { name: /^Wound Cap/ }).click();
    await expect.poll(() => table.view.rules.modules.at(-1)?.extends).toEqual([]);
  }));

test("the Lab follows what is typed, keeps it in the address, exports it, and stays usable past the budget", () =>
  atTable({}, async (table) => {
    const page = await table.gm("/lab");
    const dice = page.getByRole("textbox", { name: "Dice" });
    await dice.fill("");
    await dice.pressSequentially("s{die}+{mod}");
    await shows(answer(page), /Chance of success by die and mod/);
    await page.reload();
    await answer(page).getByRole("img", { name: "Chance of success by die and mod" }).waitFor();
    expect(await flaws(page)).toEqual([]);
    for (const [format, content] of Object.entries({ CSV: /^d4,0\.1927083333,/m, SVG: /^<svg.*19%/s })) {
      const [saved] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
      expect(readFileSync(await saved.path(), "utf8")).toMatch(content);
    }
    await button(page, "Table").click();
    await shows(answer(page).getByRole("table"), /d8\s+24.7%/);

    await dice.fill("1000d10000");
    await button(page, "Simulate it").click();
    await page.getByRole("radio", { name: "1M" }).click();
    // That would take minutes, and is dropped for the next question.
    await dice.fill("2d6+*");
    await shows(answer(page), /at character 5/);

    await page.getByRole("link", { name: "Unarmored Hero" }).click();
    await shows(answer(page), /Shaken\s+29.7%\s+25.4%/);
  }));
