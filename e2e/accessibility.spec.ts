import type { Page } from "@playwright/test";
import { pagesAndRoutes } from "./secrecy/support/inventory";
import { PostOffice } from "./secrecy/support/post-office";
import { expectAccessible } from "./support/accessible";
import { expect, PHONE, ready, test } from "./support/fixtures";
import { makeSiteTour } from "./support/site-tour";

const PAGES = pagesAndRoutes().filter((name) => name.startsWith("/"));
const DESKTOP = { width: 1280, height: 720 };

/** The `page.tsx` that answers an address. A folder's own name comes before a parameter. */
function pageAt(address: string) {
  const [path] = address.split("?");
  const matches = (name: string) => new RegExp(`^${name.replace(/\[\w+\]/g, "[^/]+")}$`).test(path);
  return PAGES.includes(path) ? path : PAGES.find(matches);
}

/** Each colour of text on the page, with all the grounds that it stands on. */
function inksOn(page: Page) {
  return page.evaluate(() => {
    const grounds = (one) => {
      const ground = one && getComputedStyle(one).backgroundColor;
      if (!ground || ground.startsWith("rgb(")) return [ground];
      return [...(ground === "rgba(0, 0, 0, 0)" ? [] : [ground]), ...grounds(one.parentElement)];
    };
    const hasText = (one) => [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [...document.querySelectorAll("body *")]
      .filter((one) => hasText(one) && one.checkVisibility())
      .map((one) => `${getComputedStyle(one).color} on ${grounds(one)}`);
  });
}

async function expectAccessibleInTheDark(page: Page, label: string) {
  await page.setViewportSize(DESKTOP);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page, `${label}, on a dark desktop`);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: "light" });
}

test("every page meets WCAG 2.2 AA and fits its screen", async ({ newSite, visit }) => {
  test.slow();
  const postOffice = await new PostOffice().start();
  const site = await newSite({ SMTP_URL: postOffice.url, BITACORA_RATE_LIMITS: "off" });
  const { stops, accounts, book } = await makeSiteTour(site, postOffice);
  await postOffice.stop();

  const [checked, inksSeen] = [new Set(), new Set()];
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

      // Only colours differ in the dark, so a page with no new ones need not be checked again.
      const newInks = (await inksOn(page)).filter((ink) => !inksSeen.has(ink));
      for (const ink of newInks) inksSeen.add(ink);
      if (newInks.length > 0) await expectAccessibleInTheDark(page, `${role}, ${name}`);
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

  const reader = await visit(null, "/", { ...PHONE, baseURL: site.url });
  await reader.goto(book);
  await expectAccessible(reader, "the book to print");
  await expectAccessibleInTheDark(reader, "the book to print");
  for (const folder of ["reset-password", "unsubscribe"]) {
    await reader.setContent(postOffice.received.find(({ html }) => html.includes(`/${folder}/`)).html);
    await expectAccessible(reader, `a mail with a link to ${folder}`);
    await expectAccessibleInTheDark(reader, `a mail with a link to ${folder}`);
  }
});
