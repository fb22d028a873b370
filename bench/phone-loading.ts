import type { Page } from "@playwright/test";
import { POSTS_PER_PAGE } from "@/lib/server/scenes/thread";
import { scriptsReady } from "./scripts";

const SETTLE_MS = 300;

export interface Loading {
  largestPaintMs: number;
  /** Every shift added up, which is never less than the worst burst that the web's metric takes. */
  layoutShift: number;
}

/** Opens a full page of a scene, and watches it until its scripts and fonts are in place. */
export async function watchLoading(page: Page, url: string): Promise<Loading> {
  await page.goto(url);
  await scriptsReady(page);
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(SETTLE_MS);
  const posts = await page.locator("article.post").count();
  if (posts !== POSTS_PER_PAGE) throw new Error(`${url} has ${posts} posts`);

  return page.evaluate(() => {
    function entries(type: string): (PerformanceEntry & { value?: number })[] {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type, buffered: true });
      return observer.takeRecords();
    }
    const paint = entries("largest-contentful-paint").at(-1);
    if (!paint) throw new Error("The browser reported no paint");
    return {
      largestPaintMs: paint.startTime,
      layoutShift: entries("layout-shift").reduce((sum, { value = 0 }) => sum + value, 0),
    };
  });
}
