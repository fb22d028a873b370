import { expectAccessible } from "./support/accessible";
import { composer, fillRoll, postBox, postWith, press, rollCard, unfold } from "./support/controls";
import { expect, follow, open, PHONE, ready, test } from "./support/fixtures";

const TEXT = "I count the barrels twice.";

test("a draft written with no connection outlives closing the app, and is posted later", async ({
  cast,
  table,
  visit,
}) => {
  let page = await visit(cast.players[0], table.scenePath, PHONE);
  const context = page.context();
  await postBox(page).fill("I count");
  await page.evaluate(() => navigator.serviceWorker.ready);

  await context.setOffline(true);
  await postBox(page).fill(TEXT);
  await expect(page.getByRole("status").filter({ hasText: "No connection. The draft is kept" })).toBeVisible();
  await press(page, "Post");
  await expect(composer(page).getByRole("alert")).toContainText("send it again when you are back online");
  await page.close();

  page = await context.newPage();
  await page.goto("/");
  await expect(page.getByRole("heading")).toHaveText("No connection");
  await expect(page.locator("body")).not.toContainText("barrels");
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(page.getByText("A draft of yours is only on this device")).toBeVisible();
  await follow(page, "Go on with it");
  await expect(postBox(page)).toHaveValue(TEXT);
  await press(page, "Post");
  await expect(postWith(page, TEXT)).toHaveCount(1);

  await open(page, "/");
  await expect(page.getByText("A draft of yours")).toHaveCount(0);
  expect(await page.evaluate(async () => [...(await caches.keys()), ...(await indexedDB.databases())])).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("barrels");
});

test("a page that loses its connection catches up when it is back, and a roll is made once", async ({
  cast,
  table,
  visit,
}) => {
  const page = await visit(cast.players[0], table.scenePath, PHONE);
  await page.context().setOffline(true);
  await postBox(page).fill(TEXT);
  await unfold(page, "Roll dice");
  await fillRoll(page, "Count", "1o3d10", "10");
  await press(page, "Roll");
  await expect(composer(page).getByRole("alert")).toContainText("There was no connection");

  await page.context().setOffline(false);
  await expect(page.getByText("Draft saved", { exact: true })).toBeVisible();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(TEXT);
  await expect(composer(page)).toContainText("chance of success");
  await press(page, "Roll");
  await expect(rollCard(page, "Count")).toHaveCount(1);
  await page.reload();
  await ready(page);
  await expect(postBox(page)).toHaveValue(TEXT);
  await expect(rollCard(page, "Count")).toHaveCount(1);
});
