import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const OPEN_MENU = ":popover-open";

/**
 * The page as it stands, or its open menu, meets WCAG 2.2 AA and is no wider than its screen.
 * A `page.tsx` gets this from a stop in the tour: a journey calls it only for what no address leads to.
 */
export async function expectAccessible(page: Page, label = page.url()) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(WCAG_22_AA);
  if (await page.locator(OPEN_MENU).count()) axe.include(OPEN_MENU);
  // What a sticky bar covers depends on the scroll, and axe would take it for too small a target.
  await page.locator("main *").evaluateAll((all) => {
    for (const one of all) if (getComputedStyle(one).position === "sticky") one.style.position = "static";
  });
  const { violations } = await axe.analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, label).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, label).toBeLessThanOrEqual(page.viewportSize().width);
}
