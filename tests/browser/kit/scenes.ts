import type { Page } from "playwright-core";
import { button, typeFaces } from "./page.ts";
import type { BrowserTable } from "./table.ts";

/** A phone on the Scenes screen, whose player rolls real dice. */
export async function phoneAtScenes(table: BrowserTable, hero: string): Promise<Page> {
  const phone = await table.phone("Ann", [hero]);
  await phone.getByRole("link", { name: "Seat" }).click();
  await phone.getByLabel("I roll real dice").click();
  await phone.getByRole("link", { name: "Scenes" }).click();
  return phone;
}

/** Presses a button, and types in the faces of each roll that follows. */
export async function roll(page: Page, name: string | RegExp, ...throws: number[][]): Promise<void> {
  await button(page, name).click();
  for (const faces of throws) await typeFaces(page, ...faces);
}

export async function choose(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

export const sees = (page: Page, text: string | RegExp): Promise<void> =>
  page.locator(".page").getByText(text).first().waitFor();
