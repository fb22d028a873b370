import { randomUUID } from "node:crypto";
import { makeTable } from "./support/accounts";
import {
  address,
  composer,
  expectError,
  field,
  fillRoll,
  postBox,
  postWith,
  press,
  rollCard,
  unfold,
} from "./support/controls";
import { expect, NO_SCRIPT, test } from "./support/fixtures";

test("previewing, rolling, posting, approving and reading need no JavaScript", async ({ cast, table, visit }) => {
  await cast.gm.api.write(table.sceneId, "The wall is high.\n\n".repeat(40));
  const player = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  await postBox(player).fill("I jump. **Catch me.**");
  await press(player, "Save and preview");
  await expect(player.getByRole("region", { name: "Preview" }).locator("strong")).toHaveText("Catch me.");
  await expect(postBox(player)).toBeInViewport();
  await unfold(player, "Roll dice");
  await fillRoll(player, "Jump", "1o3d10+9", "15");
  await press(player, "Show the odds");
  await expect(player.getByText("50% chance of success")).toBeVisible();
  await press(player, "Roll");
  await expect(rollCard(player, "Jump")).toBeInViewport();
  // A reload sends the form again.
  await player.reload();
  await expect(rollCard(player, "Jump")).toHaveCount(1);
  await press(player, "Post");
  await expect(postWith(player, "I jump.").locator("header")).toContainText("Pending");
  await expect(postBox(player)).toHaveValue("");

  const gm = await visit(cast.gm, table.scenePath, NO_SCRIPT);
  await press(gm, "Approve");
  await expect(postWith(gm, "I jump.").locator("header")).toContainText("Approved");
  await expect(postWith(gm, "I jump.")).toBeInViewport();
  const guest = await visit(null, table.scenePath, NO_SCRIPT);
  await expect(rollCard(postWith(guest, "Catch me."), "Jump")).toContainText("against 15");
});

test("a call is answered without JavaScript", async ({ cast, table, visit }) => {
  const sides = [{ characterId: table.ireneId, formula: "1o3d10" }];
  await cast.gm.api.post(`${table.scenePath}/calls`, { key: randomUUID(), reason: "Listen", sides, difficulty: 5 });
  const page = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  await press(page, "Roll for Irene");
  await expect(rollCard(page, "Listen")).toContainText("against 5");
});

test("a refused post keeps its text and its recipients", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  await address(page, "Tomás");
  await postBox(page).fill("Psst. [private=GM]Me again.[/private]");
  await press(page, "Post");
  await expectError(postBox(page), /hide nothing here/);
  await expect(postBox(page)).toHaveValue(/^Psst/);
  await expect(composer(page)).toContainText("Recipients: Only Tomás and GM");

  await postBox(page).fill("Psst.");
  await cast.gm.api.write(table.sceneId, "A guard goes by.");
  await press(page, "Post");
  await expect(composer(page).getByRole("alert")).toContainText("A guard goes by.");
  await press(page, "Post");
  await expect(postWith(page, "Psst.")).toContainText("Only Tomás and GM");
});

test("two tabs opened on one draft each post what is written in them", async ({ cast, table, visit }) => {
  const first = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  await postBox(first).fill("I knock.");
  await press(first, "Save and preview");
  const second = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  await press(first, "Post");
  await postBox(second).fill("I knock again.");
  await press(second, "Post");
  for (const text of ["I knock.", "I knock again."]) await expect(postWith(second, text)).toHaveCount(1);
});

test("a post sent after the sign-in lapsed is handed back", async ({ cast, visit }) => {
  const { scenePath } = await makeTable(cast, { visibility: "private" });
  const page = await visit(cast.players[0], scenePath, NO_SCRIPT);
  await postBox(page).fill("An hour of writing.");
  await page.context().clearCookies();
  await press(page, "Post");
  await expect(field(page, "What you wrote")).toHaveValue("An hour of writing.");
  await expect(page.locator("body")).not.toContainText("The quay");
});

test("a not-found page is readable, and no other page carries its words", async ({ visit }) => {
  const page = await visit(null, "/", NO_SCRIPT);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Role-playing, one post at a time");
  for (const path of ["/nowhere", "/scenes/nowhere"]) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Off the chart");
    await expect(page.getByRole("link", { name: "Go to the home page" })).toBeVisible();
  }
});
