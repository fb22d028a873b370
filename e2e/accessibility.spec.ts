import { expectAccessible } from "./support/accessible";
import { open, PHONE, test } from "./support/fixtures";
import { makeTour } from "./support/tour";

// Only colours and widths differ on a dark desktop, and these pages have every colour between them.
const VIEWS = [
  { view: "a phone, in Spanish", options: { ...PHONE, locale: "es-ES" }, pages: /./ },
  { view: "a dark desktop", options: { colorScheme: "dark" }, pages: /^(scene|ledger|history|review)$/ },
] as const;

for (const { view, options, pages } of VIEWS) {
  test(`pages meet WCAG 2.2 AA and fit ${view}`, async ({ cast, visit }) => {
    test.slow();
    const tour = await makeTour(cast);
    for (const [role, account] of Object.entries({ guest: null, player: cast.players[0], gm: cast.gm })) {
      const page = await visit(account, "/", options);
      for (const [name, path] of Object.entries<string>(tour[role]).filter(([name]) => pages.test(name))) {
        await open(page, path);
        await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
        await expectAccessible(page, `${role}, ${name}`);
      }
    }
  });
}
