import { expectAccessible } from "./support/accessible";
import { postWith, press } from "./support/controls";
import { expect, follow, open, test } from "./support/fixtures";

const HOSTILE = `</title><script>alert(1)</script> "&amp; 'quay'`;

// What a reader is shown and what a search engine is told, less the tags that only Next adds.
const shown = (page) =>
  page.evaluate(() => ({
    root: [document.documentElement.lang, document.documentElement.dataset.theme],
    head: [
      ...document.head.querySelectorAll(
        "title, meta:not([name^=twitter], [name^=next]), link:not([as], [rel=preconnect])",
      ),
    ]
      .map(
        (tag) => ["name", "property", "rel", "href", "content"].map((name) => tag.getAttribute(name)) + tag.textContent,
      )
      .sort(),
    // React moves some of these to the head.
    fonts: [...new Set([...document.querySelectorAll("link[as=font]")].map(({ href }) => href))].sort(),
    body: [...document.querySelectorAll("body > :is(header, main, footer) *")].map((tag) =>
      [tag.tagName, ...[...tag.attributes].map(({ name, value }) => `${name}=${value}`).sort(), tag.textContent].join(),
    ),
  }));

test("an earlier page comes without Next's scripts, and is the page that Next would draw", async ({
  cast,
  table,
  visit,
}) => {
  const { gm, players } = cast;
  const { id: sceneId } = await gm.api.post(`/campaigns/${table.campaignId}/scenes`, { title: HOSTILE });
  await gm.api.roll(sceneId, HOSTILE, "1o3d10+4", { difficulty: 15 });
  await gm.api.write(sceneId, HOSTILE, { privateNotes: [{ text: "For Irene.", audience: [table.ireneId] }] });
  await players[0].api.roll(sceneId, "Climb", "1d20", { characterId: table.ireneId });
  await players[0].api.write(sceneId, "I climb.", { characterId: table.ireneId });
  for (let count = 0; count < 20; count++) await gm.api.write(sceneId, `Wave ${count}`);
  const first = `/scenes/${sceneId}?page=first`;

  for (const account of [null, players[0]]) {
    const page = await visit(account, `/scenes/${sceneId}`, { timezoneId: "Asia/Tokyo" });
    await open(page, first);
    // The player's note is new the first time, and reading it here counts.
    await expect(page.getByText("New", { exact: true })).toHaveCount(account ? 1 : 0);
    await expect.poll(async () => (await open(page, first), page.getByText("New", { exact: true }).count())).toBe(0);
    await expect(page.locator("script[src]")).toHaveCount(0);
    await expect(page.locator("time").first()).not.toContainText("UTC");
    const plain = await shown(page);
    if (account) await expectAccessible(page);

    // The gate leaves to Next any request that might be for a page's payload.
    await page.setExtraHTTPHeaders({ rsc: "0" });
    await open(page, first);
    await expect(page.locator("script[src]")).not.toHaveCount(0);
    expect(await shown(page)).toEqual(plain);
    await page.setExtraHTTPHeaders({});
    await follow(page, "Later");
    await expect(postWith(page, "Wave 19")).toBeVisible();
  }

  await test.step("one with a verdict to give is Next's", async () => {
    const page = await visit(gm, first);
    await press(postWith(page, "I climb."), "Approve");
    await expect(postWith(page, "I climb.").getByRole("button", { name: "Approve" })).toHaveCount(0);
  });
});
