import { facesOn, field, postWith, press, rollCard, unfold } from "./support/controls";
import { expect, follow, open, test } from "./support/fixtures";

/** Irene rolls and narrates. Any dice succeed, so that an amendment has a known effect. */
async function attempt({ players: [{ api }] }, { sceneId, ireneId }, reason) {
  await api.roll(sceneId, reason, "1d4+10", { characterId: ireneId, difficulty: 10 });
  return api.write(sceneId, `${reason}, and I manage it.`, { characterId: ireneId });
}

test("the queue holds posted, unposted and deleted rolls until each is judged", async ({ cast, table, visit }) => {
  const [{ api }] = cast.players;
  await attempt(cast, table, "Scale the mast");
  await api.call("DELETE", `/posts/${(await attempt(cast, table, "Bribe the clerk")).id}`);
  await api.roll(table.sceneId, "Forge the seal", "1o3d10", { characterId: table.ireneId });
  const gm = await visit(cast.gm, "/review");
  const entry = (reason) => gm.locator(".card").filter({ has: rollCard(gm, reason) });
  await expect(entry("Bribe the clerk")).toContainText("Its post was deleted");
  await expect(entry("Forge the seal")).toContainText("Not posted yet");

  for (const reason of ["Scale the mast", "Bribe the clerk"]) {
    await press(entry(reason), "Approve");
    await expect(entry(reason)).toHaveCount(0);
  }
  await follow(gm, "Amend or void", entry("Forge the seal"));
  await field(gm, "Void this roll").check();
  await field(gm, "Reason").fill("You have no wax");
  await press(gm, "Save the amendment");
  await expect(gm).toHaveURL("/review");
  await expect(entry("Forge the seal")).toHaveCount(0);

  const player = await visit(cast.players[0], "/inbox");
  await follow(player, "Your roll was amended");
  await expect(rollCard(player, "Forge the seal")).toContainText(/Voided.*You have no wax/);
  await expect(rollCard(player, "Forge the seal")).toBeInViewport();
  await expect(rollCard(player, "Bribe the clerk")).toContainText("Approved");
});

test("an amendment changes the outcome and not the dice", async ({ cast, table, visit }) => {
  const post = await attempt(cast, table, "Lift the hatch");
  const gm = await visit(cast.gm, `/posts/${post.id}/review`);
  await field(gm, "Reason").fill("It is rusted");
  await press(gm, "Save the amendment");
  await expect(gm.locator("main").getByRole("alert")).toContainText("Nothing was changed");
  await field(gm, "Adjustment").fill("-5");
  await expect(gm.getByRole("status")).toContainText("Failure");
  await press(gm, "Save the amendment");
  await expect(rollCard(gm, "Lift the hatch")).toContainText(/Success → Failure.*It is rusted/);
  expect(await facesOn(rollCard(gm, "Lift the hatch"))).toEqual(post.rolls[0].faces);
});

test("a returned post is rewritten, and a verdict on the old text is refused", async ({ cast, table, visit }) => {
  const post = await attempt(cast, table, "Swim across");
  const gm = await visit(cast.gm, `/posts/${post.id}/review`);
  await field(gm, "Private note for the player").fill("Mind the current");
  await press(gm, "Return the post");
  await expect(gm).toHaveURL(/\/scenes\//);

  const player = await visit(cast.players[0], "/inbox");
  await follow(player, "Your post was returned");
  await expect(player.getByRole("article")).toContainText("Mind the current");
  await follow(player, "Rewrite it");
  await field(player, "Text of the post").fill("I land far downstream.");
  await press(player, "Save the changes");
  await expect(postWith(player, "downstream").locator("header")).toContainText("Pending");

  await open(gm, table.scenePath);
  const { revision } = await cast.gm.api.get(`/posts/${post.id}`);
  await cast.players[0].api.call("PATCH", `/posts/${post.id}`, { revision, text: "I land on a chest of gold." });
  await press(gm, "Approve");
  await expect(gm.getByRole("article").getByRole("alert")).toContainText("The post changed after you opened it");
  await expect(gm.getByRole("article")).toContainText("chest of gold");
  await follow(gm, "Amend");
  await unfold(gm, "Delete this post…");
  await press(gm, "Delete it");
  await expect(gm.getByRole("article")).toContainText("This post was deleted.");
});

test("a held post appears on approval, at the end of the scene", async ({ cast, table, visit }) => {
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}/settings`);
  await gm.getByLabel("Hold self-narrated posts").check();
  await press(gm, "Save");
  await expect(gm.getByRole("status")).toHaveText("Saved.");
  await attempt(cast, table, "Cut the rope");
  await cast.gm.api.write(table.sceneId, "The tide turns.");
  const guest = await visit(null, table.scenePath);
  await expect(guest.getByRole("article")).toHaveText([/The tide turns/]);

  await open(gm, table.scenePath);
  await expect(postWith(gm, "I manage it")).toContainText("Held until approved");
  await press(gm, "Approve");
  await expect(postWith(gm, "I manage it").locator("header")).toContainText("Approved");
  await guest.reload();
  await expect(guest.getByRole("article")).toHaveText([/The tide turns/, /I manage it/]);
});
