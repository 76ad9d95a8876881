import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { atTable, button, flaws, latest } from "./kit/index.ts";

const names = (page: Page): Promise<string[]> => page.locator(".campaigns-card h2").allInnerTexts();

async function choose(page: Page, campaign: string, item: string): Promise<void> {
  await button(page, `More for ${campaign}`).first().click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("the demo is played, overruled, renamed, copied, exported, deleted, imported and restored", () =>
  atTable({}, async (table) => {
    const page = await table.gm();
    expect(await flaws(page)).toEqual([]);
    await button(page, "Play the demo").click();

    await button(page, "Overrule a value").click();
    await page.getByLabel("Find a value").fill("brenna wounds");
    const wounds = page.getByRole("textbox", { name: "Figures › Brenna Holt › Wounds", exact: true });
    await wounds.fill("2");
    await wounds.press("Enter");
    await button(page, "Close").click();
    await expect.poll(() => latest(page).innerText()).toContain("0 → 2");

    await page.getByRole("link", { name: "Campaigns" }).click();
    await choose(page, "Ambush at Harrow Ford", "Rename");
    await page.getByLabel("New name").fill("<i>Ford</i>");
    await page.keyboard.press("Enter");
    await choose(page, "<i>Ford</i>", "Duplicate");
    await expect.poll(() => names(page)).toEqual(["<i>Ford</i> (copy)", "<i>Ford</i>"]);
    expect(await flaws(page)).toEqual([]);

    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "<i>Ford</i>", "Export")]);
    await choose(page, "<i>Ford</i> (copy)", "Delete");
    await expect.poll(() => names(page)).toHaveLength(1);
    await button(page.getByRole("alert"), "Undo").click();
    await expect.poll(() => names(page)).toHaveLength(2);

    await page.getByLabel(/^Import a campaign/).setInputFiles(await download.path());
    await expect.poll(() => names(page)).toHaveLength(3);
    await button(page, "Open").first().click();
    await expect.poll(() => latest(page).innerText()).toContain("0 → 2");

    await button(page, "Undo").click();
    await expect.poll(() => latest(page).innerText()).toContain("Undone");
    await page.getByRole("link", { name: "Campaigns" }).click();
    await choose(page, "<i>Ford</i>", "Backups");
    await button(page, /^Restore the backup/)
      .first()
      .click();
    await expect.poll(() => latest(page).innerText()).not.toContain("Undone");
    await page.getByRole("img", { name: "Wounds: 2 of 3" }).waitFor();
  }));
