import { expect, test } from "vitest";
import { exportCharacters } from "../../src/import/index.ts";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";
import { atTable, button, flaws } from "./kit/index.ts";

test("an encounter is built, balanced, printed on one page and started on the table, then judged as it stands", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await table.gm("/encounter");
    page.setDefaultTimeout(90_000);
    const settled = () => page.locator("[aria-busy=false]").waitFor();
    await button(page, "More for the encounter").click();
    await page.getByRole("menuitem", { name: "New encounter" }).click();
    await page.getByText("Add someone to Heroes").waitFor();
    for (const [side, name] of [
      ["Heroes", "Brenna Holt"],
      ["Foes", "Goblin"],
    ]) {
      await button(page, `Add to ${side}`).click();
      await page.getByLabel("Paste stat blocks").fill(exportCharacters([starterNamed(name)], "text"));
      await button(page, /^Add 1 figure/).click();
    }
    await expect
      .poll(async () => Number.parseInt(await page.getByTestId("party-wins").innerText(), 10))
      .toBeGreaterThan(90);

    await page.getByRole("tab", { name: "Balance" }).click();
    const make = button(page, /^Make it \d+/);
    const count = Number((await make.innerText()).replace(/\D/g, ""));
    expect(count).toBeGreaterThan(1);
    expect(await flaws(page)).toEqual([]);
    await make.click();
    await page.getByRole("cell", { name: `Goblin ×${count}` }).waitFor();
    await settled();
    expect(Number.parseInt(await page.getByTestId("party-wins").innerText(), 10)).toBeGreaterThanOrEqual(72);
    expect((await page.pdf()).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

    await page.getByRole("tab", { name: "Read a fight" }).click();
    await page.getByText("Round 1", { exact: true }).first().waitFor();
    await button(page, "Save").click();
    await page.getByText("Saved in the library.").waitFor();

    await button(page, "Take it to the table").click();
    await expect.poll(() => table.view.games.swade.fight?.round).toBe(1);
    expect(table.view.games.swade.figures.map(({ side }) => side)).toEqual(["heroes", ...Array(count).fill("foes")]);

    await table.send("swade/set", { figures: [table.idOf("Brenna Holt")], values: { wounds: 3, bennies: 0 } });
    const now = await table.gm("/encounter/now");
    await now.getByText("Wounds 3").waitFor();
    await expect
      .poll(async () => Number.parseInt(await now.getByTestId("party-wins").innerText(), 10))
      .toBeLessThan(50);
  }));

test("the first encounter is fought by the campaign's own party", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.send("swade/add", { sheets: [{ ...starterNamed("Tam Quill"), name: "Pip" }], hero: true });
    const page = await table.gm("/encounter");
    await page.locator(".encounter").getByText("Pip").first().waitFor();
    expect(await page.getByText("Brenna Holt").count()).toBe(0);
  }));
