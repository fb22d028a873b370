import { randomUUID } from "node:crypto";
import type { Locator, Page } from "@playwright/test";
import { button } from "./support/controls";
import { expect, PHONE, ready, test } from "./support/fixtures";

const LONG = "The fog thickens along the quay, and the lamps go out one by one.\n\n".repeat(20);

/** Taps the first of these controls, which must be on screen without scrolling, until the job is done. */
async function tapsUntil(page: Page, done: () => Promise<boolean>, controls: Locator) {
  let taps = 0;
  while (taps < 5 && !(await done())) {
    await expect(controls.first()).toBeInViewport({ ratio: 1 });
    const { x, y, width, height } = await controls.first().boundingBox();
    const control = await controls.first().elementHandle();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    taps++;
    // A link leaves the page, and with it the handle.
    await control.waitForElementState("hidden").catch(() => page.waitForLoadState());
    await ready(page);
  }
  return taps;
}

async function callOnIrene({ gm }, { scenePath, ireneId }) {
  const sides = [{ characterId: ireneId, formula: "1d4+10" }];
  return gm.api.post(`${scenePath}/calls`, { key: randomUUID(), reason: "Listen", sides, difficulty: 10 });
}

async function attempt({ players: [{ api }] }, { sceneId, ireneId }, text) {
  await api.roll(sceneId, "Climb", "1d4+10", { characterId: ireneId, difficulty: 10 });
  return api.write(sceneId, text, { characterId: ireneId });
}

// A mail's link is the inbox's own, as the tests of mail show.
test("from its notification, a call is answered in two taps and a long post approved in two", async ({
  cast,
  table,
  visit,
}) => {
  await cast.gm.api.write(table.sceneId, LONG);
  const call = await callOnIrene(cast, table);
  await cast.gm.api.write(table.sceneId, LONG);
  const player = await visit(cast.players[0], "/inbox", PHONE);
  const answered = async () => (await cast.gm.api.get(`/calls/${call.id}`)).closed;
  const toAnswer = player.getByRole("link", { name: "You are called on to roll" }).or(button(player, "Roll for Irene"));
  expect(await tapsUntil(player, answered, toAnswer)).toBe(2);

  const post = await attempt(cast, table, LONG);
  const gm = await visit(cast.gm, "/inbox", PHONE);
  const approved = async () => (await cast.gm.api.get(`/posts/${post.id}`)).status === "approved";
  const toApprove = gm.getByRole("link", { name: "A post was sent for your verdict" }).or(button(gm, "Approve"));
  expect(await tapsUntil(gm, approved, toApprove)).toBe(2);
});
