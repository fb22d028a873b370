import { type Browser, chromium } from "@playwright/test";
import type { Author } from "./author";
import { type Figure, median, rounded } from "./figure";
import { type Loading, watchLoading } from "./phone-loading";
import { withPhone } from "./phone-profile";
import { longestBlockWhileTyping } from "./phone-typing";
import { SCRIPT_BUDGETS, weighScripts } from "./scripts";
import { seedCampaign } from "./seed";
import { withServer } from "./site";

const POSTS = 60;
const LOADS = 3;
// Read now, since opening a site clears the settings.
const executablePath = process.env.BITACORA_BROWSER;

/** A scene's last page, in a real browser made as slow as a cheap phone. */
export async function measurePhone(): Promise<Figure[]> {
  const { authors, sceneIds } = await seedCampaign(POSTS);
  const player = authors.find(({ characterId }) => characterId);
  if (!player) throw new Error("The campaign has no player");
  const browser = await chromium.launch({ executablePath });
  return withServer(async (server) => {
    const url = `${server.url}/scenes/${sceneIds[0]}`;
    const figures: Figure[] = [];
    for (const [who, owner] of [
      ["reader", null],
      ["player", player],
    ] as const) {
      const value = rounded(await withPhone(browser, url, owner, (page) => weighScripts(page, url)), 1);
      figures.push({ name: `Scene page's scripts, gzipped: ${who}`, value, unit: "kB", target: SCRIPT_BUDGETS[who] });
    }
    figures.push(...(await measureLoading("guest", browser, url, null)));
    figures.push(...(await measureLoading("player", browser, url, player)));
    figures.push(...(await measureLoading("player, at the composer", browser, `${url}#composer`, player)));
    const block = await withPhone(browser, url, player, (page) => longestBlockWhileTyping(browser, page, url));
    const name = "Phone: longest block, typing in 10,000 characters";
    return [...figures, { name, value: rounded(block), unit: "ms", target: 50 }];
  }).finally(() => browser.close());
}

/** The median paint and the worst shift of a few first visits. */
async function measureLoading(who: string, browser: Browser, url: string, owner: Author | null): Promise<Figure[]> {
  const loads: Loading[] = [];
  while (loads.length < LOADS) loads.push(await withPhone(browser, url, owner, (page) => watchLoading(page, url)));
  const paint = median(loads.map(({ largestPaintMs }) => largestPaintMs));
  const shift = Math.max(...loads.map(({ layoutShift }) => layoutShift));
  return [
    { name: `Phone: largest paint, ${who}`, value: rounded(paint), unit: "ms", target: 1500 },
    { name: `Phone: layout shift, ${who}`, value: rounded(shift, 3), unit: "", target: 0.05 },
  ];
}
