import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { SwadeView } from "../../src/systems/swade/table/view.ts";
import { atTable, button, latest, prompt, typeCards } from "./kit/index.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

async function fromMenu(page: Page, menu: string, item: string | RegExp): Promise<void> {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("a game night is run from the Fight screen: awards, Hold, reinforcements, damage, hazards and the clock", () =>
  atTable({ system: "swade" }, async (table) => {
    const view = (): SwadeView => table.view.games.swade as SwadeView;
    const stateOf = (name: string) => view().figures.find((figure) => figure.name === name)?.state;
    await table.say({ type: "rules", on: ["game-night"] });
    await table.say({ type: "settings", cards: "hand" });
    const page = await table.gm();
    const dialog = page.getByRole("dialog");
    const addExtras = async (name: string): Promise<void> => {
      await button(page, "Add figures").click();
      await button(page, "Generic Extras").click();
      await dialog.getByLabel("Name").fill(name);
      await button(dialog, "Add 4").click();
    };

    await button(page, "Add figures").click();
    await button(page, "Heroes by name").click();
    await dialog.getByRole("textbox").fill(`Pip, ${HOSTILE}`);
    await page.keyboard.press("Enter");
    await page.locator(".tile", { hasText: HOSTILE }).waitFor();
    await addExtras("Rat");

    await button(page, "Start the night").click();
    await dialog.getByRole("group", { name: "Pip" }).getByLabel("Snack").check();
    await button(dialog, "Hand out Bennies").click();
    await expect.poll(() => [stateOf("Pip")?.bennies, view().gmBennies]).toEqual([4, 2]);

    await button(page, "Deal the cards").click();
    await typeCards(page, "AS", "2c", "9d");
    await button(page, "Hold").click();
    await addExtras("Bat");
    await typeCards(page, "4h");
    await fromMenu(page, "Act", "Act now, without a roll");
    await expect.poll(() => page.locator(".place[aria-current]").innerText()).toContain("Pip");
    expect(view().fight?.order).toHaveLength(4);

    await button(page, "Target Rat 2").click();
    await page.keyboard.press("d");
    await dialog.getByLabel("Damage", { exact: true }).fill("9");
    await page.keyboard.press("Enter");
    await expect.poll(() => stateOf("Rat 2")?.incapacitated).toBe(true);

    await button(page, "Sheet of Pip").click();
    await button(dialog, "Wounds 2").click();
    await button(dialog, "Prone").click();
    await expect.poll(() => stateOf("Pip")).toMatchObject({ wounds: 2, prone: true });
    await page.keyboard.press("Escape");

    await fromMenu(page, "More for Bat", "Damage or a hazard");
    await dialog.getByRole("tab", { name: /hazards/ }).click();
    await dialog.locator(".go:enabled", { hasText: "Fear check" }).click();
    await expect.poll(() => latest(page).innerText()).toMatch(/Bat 1[\s\S]*Bat 4/);

    await fromMenu(page, "More for Rat", "Hide from players");
    await expect.poll(() => view().figures.filter(({ hidden }) => hidden)).toHaveLength(4);

    await page.keyboard.press("k");
    await dialog.getByLabel(HOSTILE).first().uncheck();
    await button(dialog, "Roll Notice").click();
    await button(prompt(page), "d8").click();
    await expect.poll(() => latest(page).innerText()).toContain("Pip rolls Notice");

    await fromMenu(page, "Cards", "End the fight");
    await fromMenu(page, "More for the table", /Let time pass/);
    await button(dialog, "An hour").click();
    await expect.poll(() => view().clock).toBeGreaterThanOrEqual(3600);

    await fromMenu(page, "More for the table", /End the game night/);
    await dialog.getByRole("group", { name: "Pip" }).getByLabel("Write-up").check();
    await button(dialog, "End the night").click();
    await expect.poll(() => view().gm?.owed).toEqual({ [table.idOf("Pip")]: ["Write-up"] });
    expect(await page.locator("img[src=x]").count()).toBe(0);
  }));
