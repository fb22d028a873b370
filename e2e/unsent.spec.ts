import { field, postBox, press, unfold } from "./support/controls";
import { expect, follow, open, PHONE, ready, signIn, test } from "./support/fixtures";

const SECRET = "The barrels are full of sand.";

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const kept = (page, text) => expect.poll(() => stored(page)).toContain(text);

test("a note and its recipients outlive another language, a link, a lapsed sign-in and no connection", async ({
  cast,
  table,
  visit,
}) => {
  const post = await cast.players[0].api.write(table.sceneId, "I look.", { characterId: table.ireneId });
  const path = `/posts/${post.id}/secrets`;
  const page = await visit(cast.gm, path, PHONE);
  await field(page, "Note").fill(SECRET);
  await page.getByRole("checkbox", { name: "Irene" }).uncheck();
  await field(page, "Tomás").check();
  await kept(page, table.tomasId);
  await press(page, "Español");
  await expect(page.getByRole("status")).toContainText("Escribiste esto antes");
  await expect(field(page, "Nota")).toHaveValue(SECRET);
  await press(page, "English");
  await follow(page, /^Account$/);
  await follow(page, "Your drafts");
  await follow(page, "Go on with it");
  await expect(field(page, "Note")).toHaveValue(SECRET);

  await page.context().setOffline(true);
  await field(page, "Note").fill(`${SECRET} All of them.`);
  await press(page, "Add the note");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("There was no connection");
  await page.context().setOffline(false);
  await page.context().clearCookies();
  await press(page, "Add the note");
  await follow(page, "Sign in again");
  await field(page, "Name or e-mail").fill(cast.gm.name);
  await field(page, "Password").fill(cast.gm.password);
  await press(page, "Sign in");
  await expect(field(page, "Note")).toHaveValue(`${SECRET} All of them.`);
  await press(page, "Add the note");
  await expect.poll(() => stored(page)).not.toContain("barrels");
  const read = async ({ api }) => JSON.stringify(await api.get(`${table.scenePath}/posts`)).includes("All of them");
  expect(await Promise.all(cast.players.map(read))).toEqual([false, true]);
});

test("an edit outlives the scripts' late arrival, and says when the post has changed under it", async ({
  cast,
  table,
  visit,
}) => {
  const [player] = cast.players;
  const post = await player.api.write(table.sceneId, "I look.");
  const page = await visit(player, "/");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => held.then(() => route.continue()));
  await page.goto(`/posts/${post.id}/edit`, { waitUntil: "commit" });
  const text = field(page, "Text of the post");
  await text.fill(SECRET);
  release();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(SECRET);
  await kept(page, SECRET);

  await player.api.send("PATCH", `/posts/${post.id}`, { revision: 1, text: "I look twice." });
  await page.reload();
  await expect(text).toHaveValue(SECRET);
  await expect(page.getByRole("status")).toContainText("The saved version has changed since");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Discard it");
  await expect(text).toHaveValue("I look twice.");
  expect(await stored(page)).not.toContain("barrels");
});

test("signing out saves drafts, asks about the rest, and leaves nothing in the browser or its tabs", async ({
  cast,
  table,
  visit,
}) => {
  const [player, next] = cast.players;
  const scene = await visit(player, table.scenePath);
  await scene.route("**/draft", (route) => route.abort());
  await postBox(scene).fill("I count the barrels.");
  const page = await scene.context().newPage();
  await open(page, `${table.scenePath}/signal`);
  await field(page, "A few words (optional)").fill(SECRET);
  await kept(page, SECRET);

  await open(page, "/account");
  await press(page, "Sign out");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("You are still signed in");
  await unfold(page, "See what it says");
  await expect(page.getByText(SECRET)).toBeVisible();
  await press(page, "Erase it and sign out");
  for (const tab of [page, scene]) await tab.waitForURL("/");
  await ready(scene);
  expect(await stored(page)).not.toContain("barrels");

  await signIn(page, next);
  await open(page, table.scenePath);
  await expect(postBox(page)).toHaveValue("");
  await expect(postBox(await visit(player, table.scenePath))).toHaveValue("I count the barrels.");
});
