import { type BrowserContextOptions, expect, type Page, test as base } from "@playwright/test";
import { type Account, type Cast, makeAccount, makeTable } from "./accounts";
import { collectErrors } from "./browser-errors";
import { Site } from "./site";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** For `test.use`, where the headless shell will not do. */
export const WHOLE_BROWSER = {
  launchOptions: { executablePath: process.env.BITACORA_BROWSER, args: ["--disable-quic"] },
};
export const NO_SCRIPT = { javaScriptEnabled: false };

interface Fixtures {
  /** What has gone wrong in the test's browsers. Anything here at its end fails it. */
  browserErrors: string[];
  /** A new browser of its own, signed in if it is given an account. */
  browse(account?: Account | null, options?: BrowserContextOptions): Promise<Page>;
  /** The same, signed in without loading a page for it, and already at `path`. */
  visit(account: Account | null, path: string, options?: BrowserContextOptions): Promise<Page>;
  /** A new campaign of the worker's cast. */
  table: Awaited<ReturnType<typeof makeTable>>;
  /** A site that nobody has used, for this test alone. */
  newSite(env?: Record<string, string>): Promise<Site>;
}

export const test = base.extend<Fixtures, { site: Site; cast: Cast }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await new Site({ BITACORA_RATE_LIMITS: "off" }).start();
      await makeAccount(site, "admin");
      await use(site);
      await site.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  cast: [
    async ({ site }, use) => {
      const [gm, first, second] = await Promise.all(
        ["gm", "player1", "player2"].map((name) => makeAccount(site, name)),
      );
      await use({ gm, players: [first, second] });
    },
    { scope: "worker", timeout: 120_000 },
  ],

  // eslint-disable-next-line no-empty-pattern -- as above
  newSite: async ({}, use) => {
    const sites = [];
    await use((env) => {
      sites.push(new Site(env));
      return sites.at(-1).start();
    });
    for (const site of sites) await site.remove();
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  browserErrors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },

  context: async ({ context, browserErrors }, use) => {
    await collectErrors(context, browserErrors);
    await use(context);
  },

  browse: async ({ browser, site, browserErrors }, use) => {
    const contexts = [];
    await use(async (account, options = {}) => {
      const context = await browser.newContext({
        baseURL: account?.api.site.url ?? site.url,
        locale: "en-GB",
        ...options,
      });
      contexts.push(context);
      await collectErrors(context, browserErrors);
      const page = await context.newPage();
      if (account) await signIn(page, account);
      return page;
    });
    for (const context of contexts) await context.close();
  },

  visit: ({ browse }, use) =>
    use(async (account, path, options = {}) => {
      const page = await browse(null, options);
      if (account) await sendSignInForm(page, account);
      await (options.javaScriptEnabled === false ? page.goto(path) : open(page, path));
      return page;
    }),

  table: async ({ cast }, use) => use(await makeTable(cast)),
});

export async function signIn(page: Page, { name, password }: Pick<Account, "name" | "password">) {
  await page.goto("/sign-in");
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=password]").fill(password);
  await page.locator("[name=password]").press("Enter");
  await page.waitForURL("/");
}

/** As a browser without JavaScript would, which spares most journeys two page loads. */
async function sendSignInForm({ request }: Page, { name, password }: Account) {
  const [form] = (await (await request.get("/sign-in")).text()).split("</form>");
  const hidden = [...form.matchAll(/<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g)].map(
    ([, field, value = ""]) => [field, value.replaceAll("&quot;", '"')],
  );
  const multipart = { ...Object.fromEntries(hidden), name, password };
  expect((await request.post("/sign-in", { multipart, maxRedirects: 0 })).status()).toBe(303);
}

/** Waits until the page's scripts have taken over, the composer's included. */
export async function ready(page: Page) {
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  if (await page.locator("form.composer").count()) {
    await page.locator("form.composer [name=nonce]").waitFor({ state: "attached" });
  }
}

export async function open(page: Page, path: string) {
  await page.goto(path);
  await ready(page);
}

/** Follows a link, which always loads a new page. */
export async function follow(page: Page, name: string | RegExp, within = page.locator("body")) {
  await Promise.all([page.waitForEvent("load"), within.getByRole("link", { name }).first().click()]);
  await ready(page);
}
