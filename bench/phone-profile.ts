import type { Browser, Page } from "@playwright/test";
import type { Author } from "./author";

const SCREEN = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
// Lighthouse's slow 4G, in milliseconds and bytes a second.
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

/** Lends a slow phone with an empty cache, signed in to `site` if it has an owner. */
export async function withPhone<T>(
  browser: Browser,
  site: string,
  owner: Author | null,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ ...SCREEN, locale: "es-ES" });
  try {
    const [name, value] = owner?.headers.cookie.split("=") ?? [];
    if (name && value) await context.addCookies([{ name, value, url: site }]);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    return await work(page);
  } finally {
    await context.close();
  }
}
