import { expect, test } from "vitest";
import { plainSheet } from "../../src/systems/swade/stand-in.ts";
import { atTable, button, flaws, typeFaces } from "./kit/index.ts";
import { choose, roll, sees } from "./kit/scenes.ts";

const hero = (name: string) =>
  plainSheet(name, { wildCard: true, bennies: 0, toughness: 6, skills: { Battle: "d8", Fighting: "d8" } });

test("two bounds of a Hordes battle, in which a hero is captured", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.send("swade/add", { sheets: [hero("Wren"), hero("Halvard")], hero: true });
    await table.say({ type: "settings", dice: "hand" });
    const [gm, phone] = [await table.gm("/hordes"), await table.phone("Ann", ["Halvard"])];
    await phone.getByRole("link", { name: "Seat" }).click();
    await phone.getByLabel("I roll real dice").click();
    const stand = (army: string, name: RegExp) => gm.getByRole("region", { name: army }).getByRole("button", { name });
    await gm.getByLabel("Name of the battle").fill("Ashford");
    await gm.getByText("Hordes: Rank counts").click();
    await gm
      .getByRole("log")
      .getByText(/Rules in force/)
      .waitFor();
    expect(await flaws(gm)).toEqual([]);
    await button(gm, "Take the field").click();
    await phone.getByRole("heading", { name: "Ashford" }).waitFor();

    await stand("Border levy", /General’s Knights/).click();
    await button(gm, "Put a hero with it").click();
    await button(gm, "Place").click();
    await sees(gm, "General of Border levy");
    await stand("Border levy", /^Blades 1/).click();
    await button(gm, "Put a hero with it").click();
    await gm.getByLabel("Council of war").selectOption({ label: "Border levy" });
    await button(gm, "Place").click();
    await sees(phone, "Leads Blades 1 · Advises Border levy");

    // Halvard's advice turns Wren's 7 into a raise, and that a 3 into 4 PIPs.
    await button(gm, "Begin the battle").click();
    await typeFaces(phone, 4, 1);
    await typeFaces(gm, 7, 1);
    await roll(gm, "Roll PIPs", [3]);
    await button(gm, "Spend 1").click();
    await phone.getByRole("img", { name: "PIPs of Border levy: 3 of 4" }).waitFor();
    await stand("Border levy", /^Spears 1/).click();
    await stand("Goblin host", /^Hordes 1/).click();
    await gm.getByRole("group", { name: "Hordes 1 (Goblin host)" }).getByText("Destroyed 25%").waitFor();
    expect(await flaws(gm)).toEqual([]);
    await roll(gm, "Fight", [6], [1]);
    await sees(gm, "Lost 1 of 24 AP");

    await roll(gm, "Next bound", [2]);
    await stand("Goblin host", /^Warband 2/).click();
    await stand("Border levy", /^Blades 1/).click();
    await button(gm, "Fight").click();
    await typeFaces(phone, 3, 2);
    await typeFaces(gm, 1, 2, 2);
    await sees(phone, "−1 heroes");
    await roll(gm, "Roll the stands", [1], [4]);
    await sees(phone, "Roll to survive, at −4");
    await sees(phone, /^Captured$/);
    expect(await flaws(phone)).toEqual([]);
    // A failure, a Wound from its 3d6, and an 8 that the Wound keeps from being an escape.
    await typeFaces(phone, 5, 2);
    await typeFaces(gm, 4, 4, 3);
    await typeFaces(phone, 2, 6, 2);
    await sees(phone, "A prisoner of Goblin host");
    await phone.getByRole("img", { name: "Wounds: 1 of 3" }).first().waitFor();
    await sees(gm, "Lost 2 of 24 AP");

    await table.restart();
    await gm.reload();
    await sees(gm, "A prisoner of Goblin host");
    expect(await flaws(gm)).toEqual([]);
    await choose(gm, "Orders for Halvard", "Set free");
    await sees(phone, "With Border levy, on no stand");
  }));
