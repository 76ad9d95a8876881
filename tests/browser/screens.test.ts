import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { atTable, button, DESKTOP, flaws, PHONE } from "./kit/index.ts";

/** Follows every link of the navigation, so that a new screen is checked without being listed. */
async function flawsOfEveryScreen(page: Page, seen: Set<string> = new Set()): Promise<string[]> {
  const found: string[] = [];
  for (const link of await page.getByRole("navigation", { name: "Screens" }).getByRole("link").all()) {
    const path = `${await link.getAttribute("href")} at ${page.viewportSize()?.width}px`;
    if (seen.has(path)) continue;
    seen.add(path);
    await link.click();
    await link.and(page.locator("[aria-current]")).waitFor();
    await page.locator("main h1").waitFor({ state: "attached" });
    await expect.poll(() => page.locator("main .loading").count()).toBe(0);
    found.push(...(await flaws(page)).map((flaw) => `${path}: ${flaw}`));
  }
  return found;
}

const checked = new Set<string>();

test.each(["swade", "5e", "saga"])(
  "every screen of a new %s campaign is accessible, wide and narrow",
  (system) =>
    atTable({ system }, async (table) => {
      for (const size of [DESKTOP, PHONE])
        expect.soft(await flawsOfEveryScreen(await table.gm("/", size), checked)).toEqual([]);
      expect.soft(await flawsOfEveryScreen(await table.phone("Ann", []))).toEqual([]);
    }),
  // Some thirty pages, each in two themes.
  600_000,
);

test("a fight in progress and each of its dialogs are accessible", () =>
  atTable({}, async (table) => {
    await table.say({ type: "demo-campaign" });
    const page = await table.gm();
    await button(page, /^Attack /).click();
    await button(page, "More options").click();
    expect.soft(await flaws(page)).toEqual([]);
    for (const key of ["f", "k", "d", "s", "c", "?"]) {
      await page.keyboard.press(key);
      await page.getByRole("dialog").waitFor();
      expect.soft(await flaws(page), `the dialog of the key ${key}`).toEqual([]);
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
  }));

test("on a phone, the GM's links scroll to the screen that is open", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await table.gm("/campaigns", PHONE);
    const link = page.getByRole("navigation").locator("[aria-current=page]");
    await expect.poll(() => link.evaluate((own) => own.getBoundingClientRect().right)).toBeLessThanOrEqual(360);
  }));
