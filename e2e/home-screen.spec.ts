import sharp from "sharp";
import { expect, PHONE, test, WHOLE_BROWSER } from "./support/fixtures";

// The headless shell finds every page installable.
test.use(WHOLE_BROWSER);

test("the site can be installed, in the reader's language", async ({ visit }) => {
  const page = await visit(null, "/", { ...PHONE, locale: "es-ES" });
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ lang: "es", description: /^Rol por foro/, display: "standalone", start_url: "/" });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);

  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, apple]) {
    const { width, height } = await sharp(await (await page.request.get(src)).body()).metadata();
    expect(`${width}x${height}`, src).toBe(sizes);
  }
});
