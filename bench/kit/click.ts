import type { Page } from "playwright-core";

/** The milliseconds from a click until the frame that shows a change in `watched` has been drawn. */
export function timeClick(page: Page, clicked: string, watched: string): Promise<number> {
  return page
    .locator(clicked)
    .first()
    .evaluate(
      (button: HTMLElement, selector) =>
        new Promise<number>((done) => {
          const start = performance.now();
          new MutationObserver((_, observer) => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
          }).observe(document.querySelector(selector) as Element, { childList: true, subtree: true, attributes: true });
          button.click();
        }),
      watched,
    );
}
