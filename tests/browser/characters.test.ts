import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportCharacters, importCharacters } from "../../src/import/index.ts";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";
import { atTable, button, flaws } from "./kit/index.ts";

const example = (name) => new URL(`../../examples/characters/${name}`, import.meta.url).pathname;
const sheetAt = (table, name) => Object.values(table.view.games.swade.sheets).find((sheet) => sheet.name === name);

test("a legal hero is built, advanced to Seasoned and put in a fight", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await table.gm("/builder");
    const press = async (...names) => {
      for (const name of names) await button(page, name).click();
    };
    const tally = page.locator(".tally");
    await page.getByLabel("Name").fill("Wren Alder");
    await press("Start building");
    await page.getByRole("radio", { name: /^Dwarf/ }).check();
    await press("Next: Hindrances", "Take Heroic", "Take Loyal", "Take Stubborn", "Next: Traits");
    await press("Raise Agility", "Raise Agility", "Raise Strength", "Raise Spirit", "Raise Vigor");
    for (const skill of ["Fighting", "Shooting", "Athletics"]) await press(`Raise ${skill}`, `Raise ${skill}`);
    await press("Raise Fighting", "Raise Notice", "Raise Intimidation", "Raise Intimidation", "Raise Repair");
    expect(await flaws(page)).toEqual([]);

    await press("Next: Edges");
    await page.getByText("Frenzy needs Seasoned Rank.", { exact: true }).waitFor();
    await press("Take Brawny", "Take Nerves of Steel");
    expect(await page.getByRole("listitem").filter({ hasText: /^Luck/ }).innerText()).toContain(
      "Short by 2 Hindrance points",
    );
    expect(await flaws(page)).toEqual([]);
    await press("Next: Powers", "Next: Gear", "Take Battle Axe", "Take Chain Shirt");
    expect(await tally.innerText()).toMatch(
      /Legal\s+attributes\s+0\s+skills\s+0\s+edges\s+0.*points\s+0\s+funds\s+190/is,
    );

    await press("Next: Advances", "Take Luck", "Undo the last Advance", "Take Quick");
    await page.getByText("Attribute", { exact: true }).click();
    await press("Take Strength");
    await button(page, "Overrule Vigor").waitFor();
    await page.getByRole("group", { name: "Spend it on" }).getByText("Skills").click();
    await press("Take Stealth", "Take Shooting");
    await page.getByText("Edge", { exact: true }).click();
    await press("Take Frenzy");
    await page.getByText("Seasoned Dwarf.").waitFor();
    expect(await tally.innerText()).not.toContain("Not legal");

    await press("Put in the fight");
    await expect
      .poll(() => sheetAt(table, "Wren Alder"))
      .toMatchObject({
        rank: "seasoned",
        advances: 4,
        attributes: { agility: "d8", smarts: "d4", spirit: "d6", strength: "d8", vigor: "d8" },
        skills: { Fighting: "d8", Shooting: "d8", Stealth: "d6" },
        pace: 5,
        parry: 6,
        toughness: 10,
        armor: 3,
      });
    await table.send("swade/add", { sheets: [starterNamed("Bandit")], side: "foes" });
    await table.send("swade/startFight");
    expect(table.view.games.swade.fight.order.flatMap(({ figures }) => figures)).toContain(table.idOf("Wren Alder"));

    // An Advance that is earned at the table is spent in the builder, and her figure follows.
    await table.send("swade/advance", { figures: [table.idOf("Wren Alder")] });
    await page.getByRole("link", { name: "Builder" }).click();
    await page.getByRole("button", { name: /1 to spend/ }).click();
    await press("Take Block");
    await expect.poll(() => sheetAt(table, "Wren Alder")).toMatchObject({ advances: 5, parry: 7 });
    expect(sheetAt(table, "Wren Alder").unspent).toBeUndefined();
  }));

test("a paste and a file are previewed, corrected, kept and exported", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await table.gm("/library");
    await button(page, "Import").click();
    const dialog = page.getByRole("dialog");
    const paste = dialog.getByLabel("Paste stat blocks");
    await paste.fill("Once upon a time");
    await dialog.getByText(/No character was found/).waitFor();
    await paste.fill(
      "Attributes: Agility d8, Smarts d4, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6\nLair: <img src=x onerror=alert(1)>",
    );
    await dialog.getByText("Parry is not given: 5").waitFor();
    await dialog.getByText("Lair: <img src=x onerror=alert(1)>", { exact: true }).waitFor();
    expect(await flaws(page)).toEqual([]);
    await button(dialog, "Correct").click();
    await dialog.getByLabel("Name", { exact: true }).fill("Mud Imp");
    await button(dialog, "Raise Toughness").click();
    await dialog.getByLabel(/drop files/).setInputFiles(example("marsh.md"));
    await button(dialog, "Import 4 characters").click();

    await page.getByRole("heading", { name: "Mud Imp" }).waitFor();
    await page.getByLabel("Search the library").fill("harpoon");
    await expect.poll(() => page.getByRole("list", { name: "Characters" }).getByRole("listitem").count()).toBe(1);
    expect(await flaws(page)).toEqual([]);
    await button(page, "Export").click();
    const saving = page.waitForEvent("download");
    await page.getByRole("menuitem", { name: "Save as text" }).click();
    const [{ sheet }] = importCharacters(readFileSync(await (await saving).path(), "utf8"));
    expect(sheet).toMatchObject({ name: "Mud Imp", toughness: 6, notes: ["Lair: <img src=x onerror=alert(1)>"] });
  }));

test("a sheet prints on one page, however much is on it", () =>
  atTable({}, async (table) => {
    const page = await table.blank({});
    const plain = starterNamed("Brother Odo");
    const wordy = (count, words) => ({
      ...plain,
      abilities: Array.from({ length: count }, (_, place) => ({
        name: `Gift ${place}`,
        text: "a long account ".repeat(words / 3),
      })),
    });
    const sheets = [plain, wordy(12, 30), wordy(20, 45), wordy(30, 60), wordy(60, 300), wordy(150, 3)];
    await page.setContent(exportCharacters(sheets, "sheet"));
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(sheets.length);
    }
  }));
