import { expectAccessible } from "./support/accessible";
import { makeAccount } from "./support/accounts";
import { composer, field, fillRoll, postBox, postWith, press, publish, rollCard, unfold } from "./support/controls";
import { expect, open, PHONE, test } from "./support/fixtures";

const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("play appears in an open scene, and disturbs neither writing nor reading", async ({ cast, table, visit }) => {
  const { gm, players } = cast;
  const posts = [];
  for (let count = 1; count <= 20; count++) posts.push(await gm.api.write(table.sceneId, `Wave ${count}.`));
  const writer = await visit(players[0], `${table.scenePath}?at=${posts[0].id}`, PHONE);
  const guest = await visit(null, table.scenePath);
  // As in a browser that does not hold the place itself.
  await writer.addStyleTag({ content: "* { overflow-anchor: none }" });
  await unfold(writer, "Roll dice");
  await fillRoll(composer(writer), "Swim", "2d6");
  await postBox(writer).fill("I dive");
  await postBox(writer).evaluate((box) => box.scrollIntoView());
  const places = async () => [await topOf(postBox(writer)), await topOf(postWith(guest, "Wave 1."))];
  const before = await places();

  await players[1].api.roll(table.sceneId, "Row", "1d6");
  await expect(rollCard(writer, "Row")).toBeAttached();
  const post = await players[1].api.write(table.sceneId, "I row on.", { characterId: table.tomasId });
  await expect(writer.locator(".sr-only[aria-live]")).toHaveText("New post: Tomás");
  await gm.api.post(`/posts/${post.id}/review`, { revision: 1, verdict: "approve" });
  for (const page of [writer, guest]) await expect(postWith(page, "I row on.")).toContainText("Approved");

  for (const [index, top] of (await places()).entries()) expect(Math.abs(top - before[index])).toBeLessThanOrEqual(2);
  await writer.keyboard.type(" in.");
  await expect(postBox(writer)).toHaveValue("I dive in.");
  await expect(field(writer, "Formula")).toHaveValue("2d6");
  await expectAccessible(writer);
  await press(guest, "New post: Tomás");
  await expect(postWith(guest, "I row on.")).toBeInViewport();
});

test("a hidden tab reads nothing until it is shown, and its reply goes straight out", async ({
  cast,
  table,
  visit,
}) => {
  const { gm, players } = cast;
  const page = await visit(players[0], table.scenePath);
  const witness = await visit(null, table.scenePath);
  const unread = async () => (await players[0].api.get(`/campaigns/${table.campaignId}`)).scenes[0].unread;
  await setHidden(page, true);
  await gm.api.write(table.sceneId, "A sail!");
  await expect(postWith(witness, "A sail!")).toBeVisible();
  await expect(postWith(page, "A sail!")).toHaveCount(0);
  expect(await unread()).toBe(1);

  await setHidden(page, false);
  await expect(postWith(page, "A sail!")).toBeVisible();
  await expect.poll(unread).toBe(0);
  await publish(page, "I wave.");
});

test("seven windows leave the browser connections to spare, and all keep up", async ({ cast, table, visit }) => {
  const pages = [await visit(null, table.scenePath)];
  while (pages.length < 7) {
    pages.push(await pages[0].context().newPage());
    await open(pages.at(-1), table.scenePath);
  }
  await cast.gm.api.write(table.sceneId, "All hands!");
  for (const page of pages) await expect(postWith(page, "All hands!")).toBeVisible();
});

test("in a crowd a post shows from the stream, and the page follows in its turn", async ({
  cast,
  table,
  visit,
  site,
}) => {
  const leaving = new AbortController();
  const url = `${site.url}/api/v1/scenes/${table.sceneId}/events`;
  const crowd = await Promise.all(Array.from({ length: 14 }, () => fetch(url, { signal: leaving.signal })));
  const page = await visit(null, table.scenePath);
  await cast.gm.api.write(table.sceneId, "Curtain up.");
  await expect(postWith(page, "Curtain up.").locator("time")).toBeAttached();

  const gate = {};
  gate.promise = new Promise((resolve) => (gate.resolve = resolve));
  await page.route(/_rsc/, async (route) => gate.promise.then(() => route.continue()));
  await cast.gm.api.write(table.sceneId, "Encore!");
  await expect(postWith(page, "Encore!")).toHaveText("NarratorEncore!");
  gate.resolve();
  await expect(postWith(page, "Encore!").locator("time")).toBeAttached();
  await expect(postWith(page, "Encore!")).toHaveCount(1);
  expect(crowd[0].headers.get("x-accel-buffering")).toBe("no");
  expect(crowd[0].headers.get("content-encoding")).toBeNull();
  leaving.abort();
});

test("a page catches up after a restart, and stops with its draft when signed out", async ({ newSite, browse }) => {
  const site = await newSite();
  const gm = await makeAccount(site, "gm");
  const campaign = await gm.api.post("/campaigns", { title: "Becalmed", system: "freeform", visibility: "public" });
  const scene = await gm.api.post(`/campaigns/${campaign.id}/scenes`, { title: "The deck" });
  const page = await browse(gm);
  await open(page, scene.url);
  await postBox(page).fill("I wait");
  const stream = await fetch(`${scene.url}/events`);

  // A stream that the server had to cut off, and did not end, would fail to be read.
  const [text] = await Promise.all([stream.text(), site.stop()]);
  expect(text).toContain("retry:");
  // As a proxy answers meanwhile.
  await page.route(/events/, (route) => route.fulfill({ status: 502 }));
  await page.waitForResponse((response) => response.request().method() === "HEAD");
  await site.start();
  await gm.api.write(scene.id, "Back again.");
  await page.unrouteAll();
  await expect(postWith(page, "Back again.")).toBeVisible();

  await site.cli("user", "reset", gm.name);
  await expect(page.locator("main").getByRole("alert")).toContainText("stopped updating");
  await expect(postBox(page)).toHaveValue("I wait");
});
