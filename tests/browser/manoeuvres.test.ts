import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import type { SwadeView } from "../../src/systems/swade/table/view.ts";
import { RIFLE, SWORD, sheet } from "../kit/swade.ts";
import { atTable, type BrowserTable, button, flaws, latest, prompt, typeFaces } from "./kit/index.ts";

const GRENADE = { name: "Grenade", damage: "2d6", range: [5, 10, 20], skill: "Athletics", template: "medium" };
const DICE = { Fighting: "d12+8", Shooting: "d12+8", Athletics: "d12+8", Healing: "d12+8", Alchemy: "d12+8" };

/** Vale cannot miss or be hurt, and the Thugs cannot be hurt, so that each step can follow any other. */
async function scene(table: BrowserTable): Promise<Page> {
  const vale = sheet({ name: "Vale", wildCard: true, skills: DICE, toughness: 99, gear: ["Acid Flask"] });
  await table.say({ type: "rules", on: ["dumb-luck", "conviction"] });
  await table.send("swade/add", { sheets: [{ ...vale, weapons: [SWORD, RIFLE, GRENADE] }], hero: true });
  await table.send("swade/add", { sheets: [sheet({ name: "Thug", toughness: 99 })], count: 3 });
  return table.gm("/fight");
}

const logged = (page: Page, words: RegExp): Promise<void> =>
  expect.poll(() => latest(page).innerText(), { timeout: 20_000 }).toMatch(words);

async function choose(page: Page, within: Page | Locator, move: string): Promise<void> {
  const shown = within.locator(".move", { has: page.locator(".move-name", { hasText: new RegExp(`^${move}`) }) });
  await within.locator(".move").first().waitFor();
  if (await shown.count()) return shown.first().click();
  await button(within, "More actions").click();
  // The list follows the figure's state, so a move that has just become possible may turn up in either place.
  const item = page.getByRole("menuitem", { name: move });
  await item.or(shown).first().waitFor();
  if (await item.count()) return item.first().click();
  await page.keyboard.press("Escape");
  await shown.first().click();
}

async function actNow(page: Page): Promise<void> {
  await button(page, "More for Vale").click();
  await page.getByRole("menuitem", { name: "Take an action now" }).click();
}

test("every manoeuvre can be chosen on the Fight screen, and explains itself in the log", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await scene(table);
    const act = async (move: string, words: RegExp, set?: () => Promise<unknown>): Promise<void> => {
      await actNow(page);
      await choose(page, page, move);
      await set?.();
      await page.locator(".go").click();
      await logged(page, words);
    };
    const radio = (name: string): Promise<void> => page.getByRole("radio", { name, exact: true }).first().click();
    const atAll = async (): Promise<void> => {
      await button(page, "Several").click();
      for (const name of ["Thug 2", "Thug 3"])
        await page.getByRole("group", { name: "Targets" }).getByText(name).click();
    };

    await act("Sword", /Called Shot \(head\)[\s\S]*The Drop[\s\S]*Wild Attack/, async () => {
      await button(page, "Wild Attack").click();
      await page.getByText(/^More options/).click();
      await page.getByLabel("Called Shot").selectOption({ label: "Head −4" });
      await button(page, "The Drop").click();
      expect(await flaws(page)).toEqual([]);
    });
    await act("Rifle", /Recoil[\s\S]*At Thug 1[\s\S]*At Thug 2[\s\S]*At Thug 3/, async () => {
      await radio("3");
      await atAll();
    });
    await act("Grenade", /Damage to Thug 1[\s\S]*Damage to Thug 3/, atAll);
    await act("Suppressive Fire", /Thug 1\s+is\s+Distracted/);
    await act("Reload", /reloads\s+Rifle/);
    await act("Aim", /Aims\s+at\s+Thug 1/);
    await act("Rifle", /\+4 Aim/, () => radio("Long −4"));
    await act("Improvised", /improvised/);
    await act("Test", /Tests\s+Thug 1/);
    await act("Support", /Support \(Fighting\)/, () =>
      page.getByLabel("Target", { exact: true }).selectOption({ label: "Thug 2" }),
    );
    await act("Push", /driven back/);
    await act("Disarm", /tries to disarm/);
    await act("Break a thing", /Hardness 8/);
    await act("Use an item", /uses Acid Flask/);
    await act("Brew", /makes Acid Flask/);
    await act("Defend", /Defends/);
    await act("Ready", /readies/);
    await act("Go prone or stand", /prone/);
    await act("Free Attack", /attacks\s+Thug 1/);
    await table.send("swade/act", { actors: [table.idOf("Thug 3")], targets: [table.idOf("Vale")] });
    await act("Withdraw", /withdraws[\s\S]*Thug 3\s+attacks/);
    await act("Grapple", /Bound/);
    await act("Crush", /crushes/);
    await act("Finishing Move", /Thug 1\s+dies/);
    await table.send("swade/condition", { figures: [table.idOf("Vale")], condition: "entangled" });
    await act("Break free", /no longer Entangled/);
    await table.send("swade/set", { figures: [table.idOf("Vale")], values: { wounds: 1, conviction: 1 } });
    await act("Heal", /heals\s+1 Wound/, () =>
      page.getByLabel("Target", { exact: true }).selectOption({ label: "Vale" }),
    );
    await act("Run", /runs up to/);
    await act("Multi-Action", /declares 2 actions/);
    await act("Spend Conviction", /under Conviction/);
  }));

test("the GM can make every hazard happen, seat a rider and run a game of chance", () =>
  atTable({ system: "swade" }, async (table) => {
    const page = await scene(table);
    const dialog = page.getByRole("dialog");
    const open = async (tab: RegExp): Promise<void> => {
      await button(page, "More for Vale").click();
      await page.getByRole("menuitem", { name: /Damage or a hazard/ }).click();
      await dialog.getByRole("tab", { name: tab }).click();
    };
    for (const [move, words] of [
      ["Fear check", /a Fear check/],
      ["Poison", /against poison/],
      ["Fatigue", /1 Fatigue/],
      ["Wounds", /1 Wound/],
      ["Natural healing", /for natural healing/],
      ["Fall", /falls 2″/],
      ["Injury", /Injury Table/],
      ["Lasting effect", /under Encumbered/],
      ["End an effect", /ends for/],
      ["Award Conviction", /gains\s+Conviction/],
    ] as const) {
      await open(/hazards/);
      await choose(page, dialog, move);
      await dialog.locator(".go").click();
      await logged(page, words);
    }
    await open(/Gamble/);
    await dialog.getByRole("group", { name: "Gamblers" }).getByText("Thug 1").click();
    await button(dialog, "Gamble").click();
    await logged(page, /pays|break even/);
    await open(/Mount/);
    await dialog.getByLabel("Mount", { exact: true }).selectOption({ label: "Thug 2" });
    await button(dialog, "Mount or dismount").click();
    await logged(page, /mounts\s+Thug 2/);
  }));

test("gambling, mounting, a Tactician's card and a change of sheet all work in a fight", () =>
  atTable({ system: "swade" }, async (table) => {
    const vale = sheet({ name: "Vale", wildCard: true, has: ["Tactician"], bennies: 0 });
    await table.send("swade/add", { sheets: [vale], hero: true });
    await table.send("swade/add", { sheets: [sheet({ name: "Horse" }), sheet({ name: "Guard" })], side: "heroes" });
    await table.send("swade/add", { sheets: [sheet({ name: "Thug" })] });
    await table.send("swade/set", { figures: [table.idOf("Vale")], values: { wounds: 1 } });
    await table.send("swade/startFight");
    const page = await table.gm("/fight");
    const dialog = page.getByRole("dialog");
    const happen = async (name: string, fill: () => Promise<unknown>, words: RegExp): Promise<void> => {
      await button(page, "More for Vale").click();
      await page.getByRole("menuitem", { name: /Damage or a hazard/ }).click();
      await dialog.getByRole("tab", { name }).click();
      await fill();
      await button(dialog, name).click();
      await logged(page, words);
    };
    const select = (label: string, name: string) =>
      dialog.getByLabel(label, { exact: true }).selectOption({ label: name });
    await happen("Tactician's card", () => select("For", "Guard"), /gives a Tactician's card to Guard/);
    await happen("Mount or dismount", () => select("Mount", "Horse"), /Vale mounts Horse/);
    await happen("Mount or dismount", async () => {}, /Vale dismounts/);
    await happen("Gamble", () => dialog.getByText("Thug", { exact: true }).first().click(), /Gambling/);

    await button(page, /^(Vale’s sheet|Sheet of Vale|Open Vale)/)
      .first()
      .click();
    await dialog.getByRole("tab", { name: /Edit/ }).click();
    await dialog.getByLabel("Parry", { exact: true }).fill("9");
    await button(dialog, "Save the sheet").click();
    await logged(page, /Vale has a new sheet/);
    const { figures, fight } = table.view.games.swade as SwadeView;
    expect([figures[0]?.numbers?.parry, figures[0]?.state.wounds, fight?.round]).toEqual([9, 1, 1]);
  }));

test("real dice are marked, a Soak shows its odds, and one undo takes back the attack even after a restart", () =>
  atTable({ system: "swade" }, async (table) => {
    await table.send("swade/add", { sheets: [sheet({ name: "Vale", wildCard: true })], hero: true });
    await table.send("swade/add", { sheets: [sheet({ name: "Thug" })] });
    await table.say({ type: "settings", dice: "hand" });
    const before = structuredClone(table.view.games.swade);
    const page = await table.gm("/fight");
    await table.send("swade/act", { actors: [table.idOf("Thug")], targets: [table.idOf("Vale")] });
    await typeFaces(page, 6);
    await typeFaces(page, 5, 5);
    await prompt(page).getByText("Soaks it: 75%").waitFor();
    await button(prompt(page), "Take the Wound").click();
    await logged(page, /\(real dice\)/);
    await table.restart();
    await table.say({ type: "undo" });
    expect([table.view.games.swade, table.view.pending]).toEqual([before, []]);
  }));
