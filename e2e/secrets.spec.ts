import { address, composer, field, postWith, press, publish, unfold } from "./support/controls";
import { expect, follow, open, test } from "./support/fixtures";
import { pick } from "./support/menus";

test("a private post reaches its recipients, and is unread in its old place once revealed", async ({
  cast,
  table,
  visit,
}) => {
  const gm = await visit(cast.gm, table.scenePath);
  await address(gm, "Irene");
  await expect(composer(gm)).toContainText("Seen by: Only Irene and GM");
  await publish(gm, "The key is under the mat.");
  await cast.gm.api.write(table.sceneId, "It starts to rain.");
  const other = await visit(cast.players[1], table.scenePath);
  await expect(other.getByRole("article")).toHaveText([/rain/]);
  // An open scene would show the reveal as it came, and so mark it as read.
  await open(other, "/");

  for (const [name, posts] of [
    [cast.players[0].name, [/Only Irene and GM.*mat/, /rain/]],
    ["a reader", [/rain/]],
  ] as const) {
    await pick(gm, `View as ${name}`);
    await expect(gm.getByRole("article")).toHaveText([...posts]);
    await follow(gm, "Back to your own view");
  }

  await pick(gm, "Notes and secrets", postWith(gm, "under the mat"));
  await press(gm, "Reveal the post");
  await expect(gm).toHaveURL(/\/scenes\//);
  await open(other, `/campaigns/${table.campaignId}`);
  await follow(other, "1 unread");
  await expect(other.getByRole("article")).toHaveText([/New.*under the mat/, /rain/]);
});

test("a private note is for its recipient until it is withdrawn or revealed", async ({ cast, table, visit }) => {
  const post = await cast.players[0].api.write(table.sceneId, "I search the desk.", { characterId: table.ireneId });
  const gm = await visit(cast.gm, `/posts/${post.id}/secrets`);
  await field(gm, "Note").fill("You find a letter.");
  await expect(field(gm, "Irene").and(gm.getByRole("checkbox"))).toBeChecked();
  await press(gm, "Add the note");
  await expect(gm).toHaveURL(/\/scenes\//);

  const player = await visit(cast.players[0], "/inbox");
  await follow(player, "You have a private note");
  await expect(player.getByRole("article")).toContainText("You find a letter.");
  const guest = await visit(null, table.scenePath);
  await expect(guest.getByRole("article")).not.toContainText("letter");
  await pick(gm, "Notes and secrets", gm.getByRole("article"));
  await unfold(gm, "Withdraw this note…");
  await press(gm, "Withdraw it");
  await expect(player.getByRole("article")).not.toContainText("letter");
  await pick(gm, "Notes and secrets", gm.getByRole("article"));
  await press(gm, "Reveal this note");
  await expect(gm).toHaveURL(/\/scenes\//);
  await guest.reload();
  await expect(guest.getByRole("article")).toContainText(/Revealed note.*You find a letter/);
});

test("a scene with a cast is theirs alone until the GM opens it", async ({ cast, table, visit }) => {
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}`);
  await unfold(gm, "Open a new scene");
  await field(gm, "Title of the scene").fill("The cellar");
  await field(gm, "Irene").check();
  await press(gm, "Open the scene");
  await expect(composer(gm)).toContainText("Recipients: Everyone in this scene");
  await publish(gm, "It is dark down here.");
  const other = await visit(cast.players[1], gm.url());
  await expect(other.getByRole("heading", { name: "Off the chart" })).toBeVisible();

  await pick(gm, "Scene settings");
  await field(gm, "Everyone").check();
  await press(gm, "Save");
  await expect(composer(gm)).toBeVisible();
  await other.reload();
  await expect(other.getByRole("article")).toContainText("It is dark down here.");
});

test("sealing hides a secret pasted by mistake from the history", async ({ cast, table, visit }) => {
  const { id } = await cast.gm.api.write(table.sceneId, "The pilot, who is the murderer, waves.");
  await cast.gm.api.call("PATCH", `/posts/${id}`, { revision: 1, text: "The pilot waves." });
  const guest = await visit(null, `/posts/${id}/history`);
  await expect(guest.locator("main")).toContainText("murderer");
  const gm = await visit(cast.gm, `/posts/${id}/history`);
  await unfold(gm, "Seal this revision…");
  await press(gm, "Seal it");
  await expect(gm.getByText("Sealed:")).toBeVisible();
  await guest.reload();
  await expect(guest.getByText("Sealed:")).toBeVisible();
  expect(await guest.content()).not.toContain("murderer");
});

test("a note is revealed only as the GM read it, and a secret edited out of it is sealed", async ({
  cast,
  table,
  visit,
}) => {
  const privateNotes = [{ text: "I wait.", audience: [] }];
  const { id } = await cast.players[0].api.write(table.sceneId, "I nod.", { privateNotes });
  const gm = await visit(cast.gm, `/posts/${id}/secrets`);
  const player = await visit(cast.players[0], table.scenePath);
  const rewrite = async (text: string) => {
    await follow(player, "Edit the note");
    await field(player, "Note").fill(text);
    await press(player, "Save the changes");
    await expect(player.getByRole("article")).toContainText(text);
    await expect(player).toHaveURL(/\/scenes\//);
  };
  await rewrite("I wait with the poison.");
  await press(gm, "Reveal this note");
  await expect(gm.locator("main").getByRole("alert")).toContainText("The note changed");
  await expect(gm.getByText("with the poison").last()).toBeVisible();
  await press(gm, "Reveal this note");
  await expect(gm).toHaveURL(/\/scenes\//);

  await rewrite("I wait by the door.");
  const guest = await visit(null, table.scenePath);
  await follow(guest, "What changed");
  await expect(guest.locator("main")).toContainText("poison");
  await open(gm, guest.url());
  await unfold(gm, "Seal this revision…");
  await press(gm, "Seal it");
  await expect(gm.getByText("Sealed:")).toHaveCount(2);
  await guest.reload();
  expect(await guest.content()).not.toContain("poison");
});
