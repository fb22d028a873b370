import type { Locator, Page } from "@playwright/test";
import { expect, ready } from "./fixtures";

export async function tabTo(page: Page, control: Locator) {
  await control.waitFor();
  const way = () =>
    control.evaluate((element) => {
      if (element === document.activeElement) return null;
      return element.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab"
        : "Tab";
    });
  for (let tabs = 0, key = await way(); key && tabs < 80; tabs++, key = await way()) await page.keyboard.press(key);
  await expect(control).toBeFocused();
}

export async function typeAt(page: Page, control: Locator, keys = "\n") {
  await tabTo(page, control);
  await page.keyboard.type(keys);
}

export async function goBy(page: Page, link: Locator) {
  await tabTo(page, link);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await ready(page);
}

/** Presses a control, and expects all the page's live regions together to say one thing, and the focus to end on `place`. */
export async function expectTold(page: Page, control: Locator, words: string | RegExp, place: Locator) {
  await tabTo(page, control);
  const heard = await page.evaluateHandle(() => {
    const said = [];
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) =>
        (target instanceof Element ? target : target.parentElement)?.closest(
          "[aria-live], [role=status], [role=alert]",
        ),
      );
      for (const region of new Set(regions))
        if (region?.checkVisibility() && region.textContent) said.push(region.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return said;
  });
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toHaveText(words);
  await expect(place).toBeFocused();
  expect(await heard.jsonValue()).toHaveLength(1);
}
