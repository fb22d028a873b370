import { pagesAndRoutes } from "./secrecy/support/inventory";
import { PostOffice } from "./secrecy/support/post-office";
import { expectAccessible } from "./support/accessible";
import { expect, PHONE, ready, test } from "./support/fixtures";
import { makeSiteTour } from "./support/site-tour";

const PAGES = pagesAndRoutes().filter((name) => name.startsWith("/"));
// Only colours and widths differ on a dark desktop, and these stops have every colour between them.
const COLOURFUL = /^(scene|fight|ledger|history|review|search|signUp)$/;
const DESKTOP = { width: 1280, height: 720 };

/** The `page.tsx` that answers an address. A folder's own name comes before a parameter. */
function pageAt(address: string) {
  const [path] = address.split("?");
  const matches = (name: string) => new RegExp(`^${name.replace(/\[\w+\]/g, "[^/]+")}$`).test(path);
  return PAGES.includes(path) ? path : PAGES.find(matches);
}

test("every page meets WCAG 2.2 AA and fits its screen", async ({ newSite, visit }) => {
  test.slow();
  const postOffice = await new PostOffice().start();
  const site = await newSite({ SMTP_URL: postOffice.url, BITACORA_RATE_LIMITS: "off" });
  const { stops, accounts } = await makeSiteTour(site, postOffice);
  await postOffice.stop();

  const checked = new Set();
  for (const [role, account] of Object.entries(accounts)) {
    const page = await visit(account, "/", { ...PHONE, locale: "es-ES", baseURL: site.url });
    for (const [name, stop] of Object.entries(stops[role])) {
      const [path, then] = [stop].flat();
      const response = await page.goto(path);
      expect(response.status(), path).toBe(name === "notFound" ? 404 : 200);
      if (account) expect(page.url()).not.toContain("/sign-in");
      await ready(page);
      await then?.(page);
      await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
      await expectAccessible(page, `${role}, ${name}`);
      // A page that only redirects is checked by where it leads.
      if (response.ok()) checked.add(pageAt(path)).add(pageAt(new URL(page.url()).pathname));
      if (!COLOURFUL.test(name)) continue;

      await page.setViewportSize(DESKTOP);
      await page.emulateMedia({ colorScheme: "dark" });
      await expectAccessible(page, `${role}, ${name}, on a dark desktop`);
      await page.setViewportSize(PHONE.viewport);
      await page.emulateMedia({ colorScheme: "light" });
    }
    await page.evaluate(() => document.fonts.ready);
    expect
      .soft((await page.getByRole("banner").boundingBox()).height, `${role}: a header of one line`)
      .toBeLessThan(70);
  }
  expect(
    PAGES.filter((name) => !checked.has(name)),
    "pages with no stop in the tour",
  ).toEqual([]);
});
