import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "playwright-core";

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

/** The question that is being asked on this page. */
export const prompt = (page: Page): Locator => page.locator(".prompt.asking").first();

/** The newest entry of the log. */
export const latest = (page: Page): Locator => page.getByRole("log").getByRole("article").first();

async function typeIn(page: Page, label: string, text: string): Promise<void> {
  const field = await prompt(page).getByLabel(label, { exact: true }).elementHandle();
  await field?.fill(text);
  await field?.press("Enter");
  // Each question has a field of its own, so this one goes when its answer has been taken.
  await field?.waitForElementState("hidden");
}

/** Answers the open question with real dice: each face in order, an Ace followed by its next. */
export const typeFaces = (page: Page, ...faces: number[]): Promise<void> => typeIn(page, "Faces", faces.join(" "));

export const typeTotal = (page: Page, total: number): Promise<void> => typeIn(page, "or the total", String(total));

/** Answers with cards from a real deck, one question after another: "KS", "10h", "5-swords". */
export async function typeCards(page: Page, ...cards: string[]): Promise<void> {
  for (const card of cards) await typeIn(page, "Card", card);
}

export async function setTheme(page: Page, theme: "light" | "dark"): Promise<void> {
  await page.emulateMedia({ colorScheme: theme });
  await page.locator(`:root[data-theme="${theme}"]`).waitFor();
}

/** What is wrong with the page as it stands: axe's findings in both themes, and any sideways scroll. */
export async function flaws(page: Page): Promise<string[]> {
  const found: string[] = [];
  for (const theme of ["dark", "light"] as const) {
    await setTheme(page, theme);
    // The page has no frames, and the mode that handles them opens a second page for every run.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const { violations } = await (theme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    for (const { id, nodes } of violations)
      for (const { html, failureSummary } of nodes)
        found.push(`${theme} ${id}: ${html.slice(0, 160)} ${failureSummary}`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > (page.viewportSize()?.width ?? width)) found.push(`The page scrolls sideways: it is ${width}px wide`);
  return found;
}

export async function screenshot(page: Page, path: string, theme?: "light" | "dark"): Promise<void> {
  if (theme) await setTheme(page, theme);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path, animations: "disabled" });
}
