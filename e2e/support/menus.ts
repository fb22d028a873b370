import type { Locator, Page } from "@playwright/test";
import { follow } from "./fixtures";

/** Follows a link from the menu of a post, or else from the scene's own. */
export async function pick(page: Page, name: string | RegExp, post?: Locator) {
  await (post ?? page).locator("button.more").first().click();
  await follow(page, name, page.locator(":popover-open"));
}
