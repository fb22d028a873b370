import {
  address,
  composer,
  facesOn,
  field,
  fillRoll,
  postBox,
  postWith,
  press,
  rollCard,
  unfold,
} from "./support/controls";
import { expect, open, PHONE, ready, signIn, test } from "./support/fixtures";
import { loseTheAnswer, onNextAction } from "./support/network";

const TEXT = "I count the barrels twice.";

const saved = (page) => expect(page.getByText("Draft saved", { exact: true })).toBeVisible();
const noAnswer = (page) => expect(composer(page).getByRole("alert")).toContainText("The server did not answer");
const postsIn = async ({ gm }, table) => (await gm.api.get(`${table.scenePath}/posts`)).posts;

test("a draft, with its character, recipients and roll, survives a reload and reaches another browser", async ({
  cast,
  table,
  visit,
}) => {
  const npc = await cast.gm.api.post(`/campaigns/${table.campaignId}/characters`, { name: "The pilot", npc: true });
  const page = await visit(cast.gm, table.scenePath);
  await field(page, "Post as").selectOption("The pilot");
  await address(page, "Irene");
  await unfold(page, "Roll dice");
  await fillRoll(page, "Count", "1o3d10");
  await press(page, "Roll");
  await expect(rollCard(page, "Count")).toBeVisible();
  const faces = await facesOn(rollCard(page, "Count"));
  await postBox(page).fill(TEXT);
  await open(page, table.scenePath);
  await saved(page);

  for (const one of [page, await visit(cast.gm, table.scenePath)]) {
    await expect(postBox(one)).toHaveValue(TEXT);
    await expect(field(one, "Post as")).toHaveValue(npc.id);
    await expect(composer(one)).toContainText("Recipients: Only Irene and GM");
    expect(await facesOn(rollCard(composer(one), "Count"))).toEqual(faces);
  }
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("barrels");
});

test("a page that was drawn just before the last save catches up with it", async ({ cast, table, visit }) => {
  const bell = await cast.gm.api.write(table.sceneId, "The bell rings.");
  // The worker would fetch the page itself, past the route below.
  const page = await visit(cast.players[0], table.scenePath, { serviceWorkers: "block" });
  const next = `${table.scenePath}?quote=${bell.id}`;
  const drawnEarly = await page.request.get(next);
  await address(page, "Tomás");
  await postBox(page).fill(TEXT);
  await saved(page);
  await page.route(drawnEarly.url(), (route) => route.fulfill({ response: drawnEarly }), { times: 1 });
  await open(page, next);
  await expect(postBox(page)).toHaveValue(/^I count the barrels twice\.\n\n> \[Narrator\].*> The bell rings\.\s*$/s);
  await expect(composer(page)).toContainText("Recipients: Only Tomás and GM");
  await saved(page);
  await expect(composer(page)).not.toContainText("A different draft");
});

test("a draft survives a lapsed sign-in", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath, PHONE);
  await page.context().clearCookies();
  await postBox(page).fill(TEXT);
  await expect(page.getByText("Draft saved in this browser only")).toBeVisible();
  await press(page, "Post");
  await expect(composer(page).getByRole("alert")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Sign in again" }).click();
  await field(page, "Name or e-mail").fill(cast.players[0].name);
  await field(page, "Password").fill(cast.players[0].password);
  await press(page, "Sign in");
  await expect(postBox(page)).toHaveValue(TEXT);
  await press(page, "Post");
  await expect(page.getByRole("article", { name: "Irene" })).toContainText(TEXT);
});

test("an unsaved draft is not shown to the next person at the computer", async ({ cast, table, visit }) => {
  const left = await visit(cast.players[0], table.scenePath);
  await left.context().clearCookies();
  await postBox(left).fill(TEXT);
  await expect(left.getByText("Draft saved in this browser only")).toBeVisible();
  const page = await left.context().newPage();
  await signIn(page, cast.players[1]);
  await expect(page.getByRole("main")).not.toContainText("barrels");
  const [retried] = await Promise.all([left.waitForResponse("**/draft"), postBox(left).fill(`${TEXT} And again.`)]);
  expect(retried.status(), "the tab that was left open").toBe(401);
  await open(page, table.scenePath);
  await expect(postBox(page)).toHaveValue("");
  await open(left, "/guides/player");
  await left.goBack();
  await ready(left);
  await expect(postBox(left), "by the Back button").toHaveValue("");
});

test("a failed request keeps the text and never widens the audience", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath);
  await address(page, "Tomás");
  await press(page, "Post");
  await expect(page.getByText("Write something first.").first()).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await postBox(page).fill(TEXT);
  await press(page, "Post");
  await expect(composer(page).getByRole("alert")).toContainText("There was no connection");
  await page.context().setOffline(false);
  await press(page, "Post");
  await expect(postWith(page, TEXT)).toContainText("Only Tomás and GM");
  expect(await postsIn(cast, table)).toMatchObject([{ audience: [table.tomasId] }]);
});

test("a post whose answer is lost is found to have arrived, and leaves no draft", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath);
  await postBox(page).fill(TEXT);
  await saved(page);
  await onNextAction(page, loseTheAnswer);
  await press(page, "Post");
  await expect(page.getByText("Your post did arrive")).toBeVisible();
  await expect(postWith(page, TEXT)).toHaveCount(1);
  await expect(postBox(page)).toHaveValue("");
  await open(page, table.scenePath);
  await expect(postBox(page)).toHaveValue("");
});

for (const [then, act] of Object.entries({
  "sent again": (page) => press(page, "Post"),
  reloaded: (page) => page.reload(),
})) {
  test(`a post whose answer is lost is posted once when ${then}`, async ({ cast, table, visit }) => {
    const page = await visit(cast.players[0], table.scenePath);
    await page.route("**/draft", (route) => route.abort());
    await onNextAction(page, loseTheAnswer);
    await postBox(page).fill(TEXT);
    await press(page, "Post");
    await noAnswer(page);
    await act(page);
    await page.unroute("**/draft");
    await expect(postWith(page, TEXT)).toBeVisible();
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain("barrels");
    await expect(postBox(page)).toHaveValue("");
    expect(await postsIn(cast, table)).toHaveLength(1);
  });
}

test("two tabs do not overwrite each other", async ({ cast, table, visit }) => {
  const first = await visit(cast.players[0], table.scenePath);
  const second = await first.context().newPage();
  await open(second, table.scenePath);
  await postBox(first).fill(TEXT);
  await saved(first);
  await postBox(second).fill("One is missing.");
  await expect(second.getByRole("status").filter({ hasText: "A different draft" })).toContainText(TEXT);
  await press(second, "Add it to this one");
  await expect(postBox(second)).toHaveValue(`One is missing.\n\n${TEXT}`);
});

test("two tabs that cannot reach the server both keep their drafts", async ({ cast, table, visit }) => {
  const first = await visit(cast.players[0], table.scenePath);
  await first.context().route("**/draft", (route) => route.abort());
  const second = await first.context().newPage();
  await open(second, table.scenePath);
  await postBox(first).fill(TEXT);
  await postBox(second).fill("One is missing.");
  await second.close();
  await open(first, table.scenePath);
  await press(first, "Add it to this one");
  expect((await postBox(first).inputValue()).split("\n\n").sort()).toEqual([TEXT, "One is missing."]);
});

test("a draft survives an upgrade, after which the server does not know the page's action", async ({
  cast,
  table,
  visit,
}) => {
  const page = await visit(cast.players[0], table.scenePath);
  await onNextAction(page, (route) => {
    const headers = route.request().headers();
    return route.continue({
      headers: { ...headers, "next-action": headers["next-action"].replace(/.{8}$/, "00000000") },
    });
  });
  await postBox(page).fill(TEXT);
  await press(page, "Post");
  await expect(composer(page).getByRole("alert")).toContainText("reload the page");
  await open(page, table.scenePath);
  await expect(postBox(page)).toHaveValue(TEXT);
  await press(page, "Post");
  await expect(postWith(page, TEXT)).toHaveCount(1);
});

test("a roll whose answer is lost is not redone, even with other terms", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath);
  const entries = async () => (await cast.gm.api.get(`/campaigns/${table.campaignId}/ledger`)).entries.length;
  const before = await entries();
  for (const [reason, secondDifficulty] of [
    ["Climb", "15"],
    ["Jump", "10"],
  ]) {
    await expect(field(page, "Difficulty")).toBeHidden();
    await unfold(page, "Roll dice");
    await fillRoll(page, reason, "1o3d10+5", "15");
    await onNextAction(page, loseTheAnswer);
    await press(page, "Roll");
    await noAnswer(page);
    // A live update brings the card, and must not make the next click a new request.
    await expect(rollCard(page, reason)).toContainText("against 15");
    await field(page, "Difficulty").fill(secondDifficulty);
    await press(page, "Roll");
  }
  await expect(composer(page).getByRole("alert")).toContainText("that roll stands");
  expect(await entries()).toBe(before + 2);
});

test("what is typed and chosen before the scripts arrive stays", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], "/");
  let release;
  let held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => held.then(() => route.continue()));
  await page.goto(table.scenePath, { waitUntil: "commit" });
  await field(page, "Post as").selectOption("Myself, out of character");
  await postBox(page).fill(TEXT);
  await unfold(page, "Roll dice");
  await field(page, "Bonus").fill("7");
  release();
  await saved(page);
  await expect(composer(page).locator(".forecast")).toContainText("plus 7");
  await expect(field(page, "Post as")).toHaveValue("none");
  await expect(postBox(page)).toHaveValue(TEXT);

  // React treats a box that came with text otherwise than an empty one.
  held = new Promise((resolve) => (release = resolve));
  await page.reload({ waitUntil: "commit" });
  await postBox(page).fill(`${TEXT} One is missing.`);
  release();
  await ready(page);
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("One is missing.");
  await expect(postBox(page)).toHaveValue(`${TEXT} One is missing.`);
});
