// Writes the manual's pictures from the built app and its demo campaign: `npm run screenshots`.
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import type { SwadeView } from "../src/systems/swade/table/view.ts";
import { figuresIn, hasActionLeft, idsOf } from "../src/web/fight/lineup.ts";
import { usualTargets } from "../src/web/fight/turn/targets.ts";
import { atTable, type BrowserTable, screenshot } from "../tests/browser/kit/index.ts";

const save = (page: Page, name: string, theme?: "dark"): Promise<void> =>
  screenshot(page, fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)), theme);

/** Has everyone attack their usual targets, until it is a hero's turn early in a later round. Gives that hero's name. */
async function playOn(table: BrowserTable): Promise<string> {
  const answerAll = async (): Promise<void> => {
    for (let asked = table.view.pending[0]?.question; asked; asked = table.view.pending[0]?.question)
      await table.say({ type: "answer", question: asked.id, answer: { auto: true } });
  };
  for (;;) {
    const view = table.view.games.swade as SwadeView;
    const { round = 0, order = [] } = view.fight ?? {};
    const place = order.findIndex(({ current }) => current);
    const actors = figuresIn(view, order[place]?.figures ?? []).filter(hasActionLeft);
    if (round > 1 && place > 0 && actors[0]?.hero) return actors[0].name;
    if (actors.length > 0)
      await table.send("swade/act", { actors: idsOf(actors), targets: idsOf(usualTargets(view, actors)) });
    await answerAll();
    await table.send("swade/next");
    await answerAll();
  }
}

const oddsShown = (page: Page): Promise<void> => page.locator(".go-odds:not(.go-stale) .odds-bar").first().waitFor();

await atTable({ seed: 3 }, async (table) => {
  await table.say({ type: "demo-campaign" });
  const phone = await table.phone("Player", [await playOn(table)]);
  const gm = await table.gm();
  await oddsShown(gm);
  await save(gm, "fight");
  await phone.setViewportSize({ width: 390, height: 800 });
  await oddsShown(phone);
  await save(phone, "phone", "dark");

  await gm.getByRole("link", { name: "Lab", exact: true }).click();
  await gm.getByText("Damage against Toughness").first().click();
  await gm.locator("main svg[role=img]").first().waitFor();
  await gm.mouse.move(0, 0);
  await save(gm, "lab");
});
