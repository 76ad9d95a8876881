import { expect, test } from "vitest";
import { plainSheet } from "../../src/systems/swade/stand-in.ts";
import { atTable, type BrowserTable, button, flaws, typeCards, typeFaces } from "./kit/index.ts";
import { choose, phoneAtScenes, roll, sees } from "./kit/scenes.ts";

/** Two heroes with no Bennies, at a table with real dice and cards. */
async function gather(table: BrowserTable) {
  const sheets = [
    plainSheet("Wren", { wildCard: true, bennies: 0, skills: { Thievery: "d10", Athletics: "d8", Persuasion: "d8" } }),
    plainSheet("Halvard", { wildCard: true, bennies: 0, skills: { Fighting: "d8", Athletics: "d6" } }),
  ];
  await table.send("swade/add", { sheets, hero: true });
  await table.say({ type: "settings", dice: "hand", cards: "hand" });
  return [await table.gm("/scenes"), await phoneAtScenes(table, "Wren")];
}

test("a Dramatic Task with Support and a Club, then a chase along a track of cards", () =>
  atTable({ system: "swade" }, async (table) => {
    const [gm, phone] = await gather(table);
    await button(gm, /^Ask for/).waitFor();
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Start the task").click();
    await typeCards(gm, "9C", "KH");
    await choose(gm, "Support", "Wren");
    await typeFaces(gm, 8, 1, 2);
    await button(phone, "Show our chances").click();
    await sees(phone, /is the better bet/);
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);
    await roll(phone, /^Roll for tokens/, [10, 6, 3]);
    await sees(gm, "The task is won");
    await button(gm, "Close the scene").click();

    await gm.getByRole("tab", { name: "Chase" }).click();
    await sees(gm, "Caught");
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Start the chase").click();
    await typeCards(gm, "2H", "3S", "4D", "5C", "6H", "7S", "8D", "9C", "10H", "4C", "AS", "3H");
    await roll(phone, /^Change Position/, [7, 1]);
    await gm.getByRole("img", { name: "Wren, pursuer, at 3" }).waitFor();
    await button(phone, "End turn").click();
    await sees(gm, "be Bumped 1 card");
    await sees(gm, "Caught");
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);
    await roll(gm, /^Face it/, [3]);
    await phone.getByRole("img", { name: "The quarry, quarry, at 2" }).waitFor();
    await choose(gm, "The quarry", "Stops");
    await sees(phone, "The quarry is caught");
  }));

test("a Quick Encounter, a Social Conflict and a Mass Battle", () =>
  atTable({ system: "swade" }, async (table) => {
    const [gm, phone] = await gather(table);
    await gm.getByRole("tab", { name: "Quick Encounter" }).click();
    await gm.getByRole("switch", { name: /Dangerous/ }).check();
    await button(gm, "Start the encounter").click();
    await roll(phone, /^Roll/, [9, 2]);
    await sees(gm, "Thievery: 2 successes");
    expect(await flaws(gm)).toEqual([]);
    await roll(gm, /^Roll ·/, [2, 2]);
    await sees(phone, "The party wins through");
    await sees(phone, "Wounds 1");
    await button(gm, "Close the scene").click();

    await gm.getByRole("tab", { name: "Social Conflict" }).click();
    await button(gm, "Start the talks").click();
    await sees(gm, "With the best speaker");
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);
    for (const round of [1, 2, 3]) {
      await sees(phone, `${round} of 3`);
      await roll(phone, "Argue, with Persuasion", [7, 1]);
      await typeFaces(gm, 3, 2);
    }
    await sees(phone, "Agreed, with more than was asked");
    await button(gm, "Close the scene").click();

    await gm.getByRole("tab", { name: "Mass Battle" }).click();
    await gm.getByRole("spinbutton", { name: "Troops" }).last().fill("700");
    await sees(gm, "Our army wins");
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Start the battle").click();
    await roll(phone, /^Fight/, [8, 1, 1]);
    await sees(gm, "Heroes +2");
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);
    await roll(gm, "The armies meet", [4, 1], [3, 2], [4, 2]);
    await sees(phone, "Victory to Our army");
    await phone.getByRole("img", { name: "The enemy’s Force Tokens: 5 of 7" }).waitFor();
  }));
