import { expect, test } from "vitest";
import { atTable, type BrowserTable, button, flaws, prompt, typeFaces } from "./kit/index.ts";
import { choose, phoneAtScenes, roll, sees } from "./kit/scenes.ts";

const HEROES = [
  {
    name: "Wren",
    level: 3,
    abilities: { Dexterity: 16, Intelligence: 14 },
    proficient: ["Investigation", "Sleight of Hand"],
  },
  {
    name: "Halvard",
    level: 3,
    abilities: { Strength: 16, Wisdom: 16 },
    proficient: ["Athletics", "Navigator's Tools"],
  },
];

/** A party with no Inspiration, at a table where the DM types in real dice. */
async function gather(table: BrowserTable, heroes = HEROES): Promise<void> {
  for (const sheet of heroes) await table.send("5e/addCharacter", { sheet });
  for (const { id } of table.view.figures) await table.send("5e/setCount", { who: id, count: "inspiration", to: 0 });
  await table.say({ type: "settings", dice: "hand" });
}

test("a two-stage task with a Complication", () =>
  atTable({ system: "5e" }, async (table) => {
    const gm = await table.gm("/fifth");
    await button(gm, "Add a character").click();
    await gm.getByLabel("Name").fill("Wren");
    await gm.getByRole("spinbutton", { name: "Dexterity" }).fill("16");
    await gm.getByRole("spinbutton", { name: "Intelligence" }).fill("16");
    for (const skill of ["Investigation", "Sleight of Hand"]) await gm.getByRole("checkbox", { name: skill }).check();
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Save").click();
    await sees(gm, "Who takes part");
    await gather(table, HEROES.slice(1));
    await table.send("5e/inspire", { who: table.idOf("Wren") });
    const phone = await phoneAtScenes(table, "Wren");

    await gm.getByLabel("Name").fill("The dart trap");
    await gm.getByRole("checkbox", { name: "Halvard" }).check();
    await button(gm, "Add a stage").click();
    for (const [place, [tokens, skill]] of [
      ["2", "Investigation"],
      ["3", "Sleight of Hand"],
    ].entries()) {
      const stage = gm.getByRole("group", { name: `Stage ${place + 1}` });
      await stage.getByRole("spinbutton", { name: "Tokens" }).fill(tokens);
      await stage.getByLabel("Skills").selectOption(skill);
    }
    await gm.getByRole("group", { name: "Rounds that open with one" }).getByLabel("2").check();
    await button(gm, /^Use DC \d+/).waitFor();
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Start the task").click();
    await typeFaces(phone, 15);
    await typeFaces(gm, 3);

    await roll(phone, /^Roll \+5/, [19]);
    await button(prompt(phone), "Keep 24").click();
    await gm.getByRole("img", { name: "Stage 1: 2 of 2" }).waitFor();
    await gm.getByRole("img", { name: "Stage 2: 0 of 3" }).waitFor();
    await choose(gm, "Help", "Wren");
    await button(phone, "Show our chances").click();
    await sees(phone, /is the better bet/);
    await sees(gm, "Chance of making it");
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);

    await roll(phone, /^Roll \+3/, [2, 5]);
    await button(prompt(phone), /^Reroll/).click();
    await typeFaces(phone, 20);
    await typeFaces(phone, 4);
    await sees(gm, "The task is won");
    await gm.keyboard.press("Control+z");
    await sees(phone, "Complication.");
  }));

test("a ship chase that ends in a boarding", () =>
  atTable({ system: "5e" }, async (table) => {
    await gather(table, HEROES.toReversed());
    const [gm, phone] = [await table.gm("/fifth"), await phoneAtScenes(table, "Wren")];
    await gm.getByRole("tab", { name: "Chase" }).click();
    await gm.getByLabel("Ships", { exact: true }).check();
    await gm.getByRole("group", { name: "Group 1" }).getByLabel("Name").fill("Red Heron");
    await gm.getByRole("group", { name: "Group 2" }).getByLabel("Name").fill("Kittiwake");
    await sees(gm, "Gets away");
    expect(await flaws(gm)).toEqual([]);
    await roll(gm, "Start the chase", [18], [2]);

    await roll(gm, /^Change Position \+8/, [3]);
    await button(gm, "End turn").click();
    await sees(phone, "200 ft away");
    await gm.getByLabel("Free").check();
    await roll(gm, /^Change Position \+5/, [16]);
    await phone.getByRole("img", { name: "Kittiwake, pursuer, at 3" }).waitFor();
    await choose(gm, "Grapple", "Red Heron, with lines");
    await typeFaces(gm, 15);
    await typeFaces(gm, 4);
    await button(phone, "Wren crosses to Red Heron").click();
    await sees(gm, "Boarded by Wren");
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);

    await button(gm, "End turn").click();
    await roll(gm, /^Break free/, [19, 2]);
    await choose(gm, "End the chase", "It ends in a boarding");
    await sees(phone, "The chase ends in a boarding");
  }));

test("a Quick Encounter, with what each hero expends", () =>
  atTable({ system: "5e" }, async (table) => {
    await gather(table);
    const [gm, phone] = [await table.gm("/fifth"), await phoneAtScenes(table, "Wren")];
    const halvard = gm.locator("section", { has: gm.getByRole("heading", { name: "Halvard" }) }).last();
    await gm.getByRole("tab", { name: "Quick Encounter" }).click();
    await button(gm, /^Use DC/).waitFor();
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Start the encounter").click();

    await phone.getByLabel("Your plan").fill("I lift the keys");
    await button(phone, "Tell the DM").click();
    await sees(gm, /DC 14 · I lift the keys/);
    await halvard.getByRole("spinbutton", { name: "DC" }).press("ArrowDown");
    await sees(phone, /DC 13/);
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);
    await roll(phone, /^Roll \+5/, [14]);
    await button(halvard, /^Roll \+5/).click();
    await typeFaces(gm, 13);

    await sees(phone, "1 expenditure each, 1 positive development");
    await button(phone, /^Short-rest resources/).click();
    await button(halvard, /^Hit points/).click();
    await typeFaces(gm, 3, 4);
    await gm.getByLabel("A positive development").fill("A map of the sewers");
    await button(gm, "Record it").click();
    await button(gm, "Close the scene").click();
    await sees(phone, "Wren: Short-rest resources · Halvard: 7 hit points · Positive: A map of the sewers");

    for (const page of [gm, phone]) await page.getByRole("link", { name: "Party" }).click();
    await button(phone, "Ask for Inspiration").click();
    await button(phone, "Send").click();
    await button(prompt(gm), "Grant it").click();
    await phone.getByRole("img", { name: "Inspiration: 1" }).waitFor();
    expect([await flaws(gm), await flaws(phone)]).toEqual([[], []]);
  }));
