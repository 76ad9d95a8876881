import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import type { SkirmishView } from "../../src/systems/skirmish/table/game.ts";
import { atTable, button, flaws, screenshot, typeFaces } from "./kit/index.ts";

const PLATOON = new URL("../../examples/skirmish/platoon.csv", import.meta.url);

const card = (page: Page, name: string): Locator =>
  page.locator(".skirmish-unit", { has: page.getByRole("heading", { name }) });
const row = (page: Page, name: string): Locator => page.locator(".skirmish-unit .skirmish-soldier", { hasText: name });
const atStep = (page: Page, name: string): Promise<void> =>
  page.locator("[aria-current=step]", { hasText: name }).waitFor();
const choose = (page: Page, label: string): Promise<void> =>
  page.locator("label.segment", { hasText: label }).first().click();
const shot = (page, name, theme?) => process.env.SHOTS && screenshot(page, `/tmp/skirmish-${name}.png`, theme);

test(
  "a platoon goes through three battles, with a restart between them",
  () =>
    atTable({ system: "swade", seed: 5 }, async (table) => {
      const force = () => table.view.games.skirmish as SkirmishView;
      const gm = await table.gm("/skirmish");
      await button(gm, "Import a roster").click();
      await gm
        .locator("input[type=file]")
        .setInputFiles({ name: "platoon.csv", mimeType: "text/csv", buffer: readFileSync(PLATOON) });
      await gm.getByText("21 serving, 21 fit, 0 games").waitFor();
      await shot(gm, "ready");

      // The first is played with miniatures and lost, and its casualties are rolled with real dice.
      await button(gm, "Gun Team (3)").click();
      await gm.getByLabel("Name of the game").fill("The ford");
      await button(gm, "Play with miniatures").click();
      for (const name of ["Belik: Down", "Danko: Down", "Danko: Left", "Popov: Down"]) await button(gm, name).click();
      await card(gm, "Dorosh").locator("fieldset.pips button").nth(1).click();
      await choose(gm, "Lost");
      expect(await flaws(gm)).toEqual([]);
      await shot(gm, "marking");
      await button(gm, "End the game").click();
      await atStep(gm, "Casualties");
      await table.say({ type: "settings", dice: "hand" });
      await button(gm, "Roll for casualties").click();
      for (const faces of [[6, 1], [4], [5], [5]]) await typeFaces(gm, ...faces);
      await atStep(gm, "Conditions");
      await table.say({ type: "settings", dice: "app" });
      expect(await row(gm, "Belik").textContent()).toContain("Lightly Wounded");
      expect(await row(gm, "Danko").textContent()).toContain("Captured");
      expect(await row(gm, "Popov").textContent()).toContain("Seriously Wounded");
      await choose(gm, "Poor");
      expect(await flaws(gm)).toEqual([]);
      await shot(gm, "conditions", "dark");
      await button(gm, "Carry on").click();
      await atStep(gm, "Wild Cards");
      await button(card(gm, "Dorosh"), "Evacuate").click();
      await card(gm, "Dorosh").getByText("In hospital, 2 Wounds").waitFor();
      for (const step of ["Replacements", "Ammunition", "Spending"]) {
        await gm.keyboard.press("n");
        await atStep(gm, step);
      }
      await table.send("skirmish/editForce", { replacements: 0 });
      await button(card(gm, "1st Squad"), "Replacement (1 credit)").click();
      await gm.getByText("A replacement for 1st Squad costs 1 replacement credit, and the force has 0.").waitFor();
      await shot(gm, "spending", "light");
      await button(gm, "Carry on").click();
      await gm.getByText("The game was lost, with 18 of 21 fit soldiers in action.").waitFor();

      const before = force();
      await table.restart();
      expect(force()).toEqual(before);

      // The second is fought on the table, and comes back by itself.
      const phone = await table.phone("Ann", ["Lt. Irina Volkova"]);
      await button(gm, "Fight on the table").click();
      await gm.waitForURL("**/fight");
      await table.send("swade/addExtra", { name: "Raider", count: 2 });
      await table.send("swade/startFight");
      await table.send("swade/act", { action: "wounds", actors: [table.idOf("Usov")] });
      await gm.getByRole("main").getByText("Gun Team").first().waitFor();
      await shot(gm, "fight");
      await table.send("swade/endFight");
      await gm.getByRole("link", { name: "Skirmish" }).click();
      expect(await button(gm, "Usov: Down").getAttribute("aria-pressed")).toBe("true");
      await button(gm, "End the game").click();
      await button(gm, "Roll for casualties").click();
      await atStep(gm, "Conditions");
      await gm.getByLabel("Days", { exact: true }).fill("10");
      await button(gm, "Carry on").click();
      await button(gm, "Roll for the wounded").click();
      await gm.locator(".skirmish-report").getByText("Belik (1st Squad) returns to the line").waitFor();

      await button(card(phone, "2nd Squad"), "Level up").click();
      await button(phone, "Shooting to d8").click();
      expect(await flaws(phone)).toEqual([]);
      await shot(phone, "level-up");
      await button(phone, "Take it").click();
      await gm.locator(".skirmish-report").getByText("2nd Squad levels up: Shooting d8").waitFor();
      expect(await flaws(phone)).toEqual([]);
      await shot(phone, "phone", "dark");
      await button(gm, "Do the rest for me").click();
      await gm.getByRole("heading", { name: "Game 3" }).waitFor();
      await table.restart();

      // The third is out of supply, and a step of it is undone.
      await gm.reload();
      await button(gm, "Play with miniatures").click();
      await button(gm, "End the game").click();
      await atStep(gm, "Conditions");
      await choose(gm, "Out");
      await button(gm, "Do the rest for me").click();
      await gm.getByRole("heading", { name: "Game 4" }).waitFor();
      await table.say({ type: "undo" });
      await atStep(gm, "Conditions");
      await table.say({ type: "redo" });
      await gm
        .locator(".skirmish-report")
        .getByText(/1st Squad (bears up under|is Fatigued by|is fed)/)
        .first()
        .waitFor();
      expect(force().reports.map(({ name, result }) => [name, result])).toEqual([
        ["The ford", "lost"],
        ["Game 2", "won"],
        ["Game 3", "won"],
      ]);
      await shot(gm, "report");

      await button(gm, "Spreadsheet").click();
      const [file] = await Promise.all([
        gm.waitForEvent("download"),
        gm.getByRole("menuitem", { name: "Export CSV" }).click(),
      ]);
      expect(readFileSync(await file.path(), "utf8")).toContain("1st Squad,Danko,,,Captured");
      await gm.emulateMedia({ media: "print" });
      await gm.getByRole("heading", { name: "Roster for game 4" }).waitFor();
      await shot(gm, "print");
      await gm.emulateMedia({ media: "screen" });

      await gm.getByRole("tab", { name: "Forecast" }).click();
      await gm.getByText("The upright lines span 80% of 500 campaigns.").waitFor();
      await gm.getByText(/^The force (holds|withers): from \d+ serving/).waitFor();
      expect(await flaws(gm)).toEqual([]);
      await shot(gm, "forecast");
    }),
  240_000,
);

test("a force is mustered and changed by hand", () =>
  atTable({ system: "swade" }, async (table) => {
    const gm = await table.gm("/skirmish");
    const pick = async (menu: string, item: string): Promise<void> => {
      await button(gm, menu).click();
      await gm.getByRole("menuitem", { name: item }).click();
    };
    const dialog = gm.getByRole("dialog");
    await pick("Add", "A leader or Wild Card");
    await dialog.getByLabel("Name").fill("<img src=x onerror=alert(1)>");
    await dialog.getByLabel("Rank").fill("Lt.");
    await button(dialog, "Add").click();
    await gm.getByRole("heading", { name: "Lt. <img src=x onerror=alert(1)>" }).waitFor();
    await pick("Add", "A unit of Extras");
    await dialog.getByLabel("Sheet").selectOption({ label: "Soldier" });
    await dialog.getByLabel("Their names").fill("Ames\nBoyd");
    await dialog.getByLabel("In the command of").selectOption({ index: 1 });
    await shot(gm, "add");
    await button(dialog, "Add").click();
    await button(gm, "Change Boyd").click();
    await dialog.getByLabel("Rank").fill("Cpl.");
    await dialog.getByLabel("State").selectOption({ label: "Lightly Wounded" });
    await button(dialog, "Save").click();
    await row(gm, "Cpl. Boyd").getByText("Lightly Wounded").waitFor();
    await pick("More for Squad 1", "Leader, supplies and experience");
    await choose(gm, "Very High");
    expect(await flaws(gm)).toEqual([]);
    await button(dialog, "Save").click();
    await card(gm, "Squad 1").getByText("Ammo Very High").waitFor();
    await pick("More for Squad 1", "Edit the sheet");
    await dialog
      .getByText("Assault Rifle")
      .or(dialog.locator("input[value='Assault Rifle']"))
      .first()
      .waitFor({ state: "attached" });
    await shot(gm, "sheet");
    await button(dialog, "Save").click();
    await gm.getByText("9 serving, 8 fit, 0 games").waitFor();
  }));
