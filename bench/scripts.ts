import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";

/** The most that a scene page may load before its composer is touched, in kB, gzipped. */
export const SCRIPT_BUDGETS = { reader: 160, player: 200 };

// What a page fetches on demand, it asks for as soon as the scripts before it have run.
const QUIET_MS = 500;

/** Opens a page and adds up every script that it or its workers fetch while it is left alone, in kB, gzipped. */
export async function weighScripts(page: Page, url: string): Promise<number> {
  const sizes: Promise<number>[] = [];
  const weigh = (response: Response): void => {
    if (response.headers()["content-type"]?.includes("javascript"))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  };
  page.context().on("response", weigh);
  await page.goto(url);
  await scriptsReady(page);
  for (let counted = -1; counted < sizes.length; await page.waitForTimeout(QUIET_MS))
    counted = (await Promise.all(sizes)).length;
  page.context().off("response", weigh);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

/** Waits until the page's scripts have taken over, the composer's included. */
export async function scriptsReady(page: Page): Promise<void> {
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  if (await page.locator("form.composer").count()) {
    await page.locator("form.composer [name=nonce]").waitFor({ state: "attached" });
  }
}
