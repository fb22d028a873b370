import { makeAccount } from "./support/accounts";
import { expectError, field, postBox, press, unfold } from "./support/controls";
import { expect, follow, NO_SCRIPT, open, PHONE, ready, test } from "./support/fixtures";

test("a stranger finds an open seat, applies and is accepted", async ({ site, cast, table, visit }) => {
  const campaignPath = `/campaigns/${table.campaignId}`;
  const gm = await visit(cast.gm, `${campaignPath}/settings`, PHONE);
  await field(gm, "Posts a week").fill("3");
  await field(gm, "Open seats").fill("1");
  await field(gm, "Content rating").selectOption("teen");
  await field(gm, "Limits").fill("No spiders.");
  await press(gm, "Update pace and seats");
  await expect(gm.getByRole("status")).toHaveText("Saved.");

  const stranger = await visit(await makeAccount(site, "stranger"), "/campaigns", PHONE);
  await unfold(stranger, "Filters");
  await field(stranger, "Seats").selectOption("open");
  await field(stranger, "Pace").selectOption("steady");
  await press(stranger, "Filter");
  await stranger.waitForURL(/pace=steady/);
  await expect(stranger.locator("main").getByRole("listitem")).toHaveText([/1 open seat.*3 posts a week.*No spiders/]);
  await follow(stranger, "The Salt Road");
  await follow(stranger, "Apply to play");
  await field(stranger, "Message to the GM").fill("I post daily.");
  await press(stranger, "Send the application");
  await expectError(field(stranger, "Character’s name"), /./);
  await field(stranger, "Character’s name").fill("Marta");
  await unfold(stranger, "Fill in the sheet now");
  await field(stranger, "Physique").fill("+ 9");
  await press(stranger, "Send the application");
  await expect(stranger.getByRole("status")).toContainText("is with the GM");
  await follow(stranger, "Edit the application");
  await field(stranger, "Message to the GM").fill("I post daily. Mostly.");
  await press(stranger, "Save the changes");
  await expect(stranger.getByText("Edited", { exact: true })).toBeVisible();

  await open(gm, campaignPath);
  await follow(gm, "1 application waits");
  await expect(gm.getByText("I post daily. Mostly.")).toBeVisible();
  await unfold(gm, "Sheet");
  await expect(gm.locator("[data-type=value]", { hasText: /^Physique/ })).toContainText("9");
  await press(gm, "Decline");
  await expectError(field(gm, "The GM’s reply"), /a few words/);
  await press(gm, "Accept");
  await expect(gm.getByText("No open seats")).toBeVisible();
  await open(stranger, table.scenePath);
  await expect(stranger.locator("[name=speaker] option:checked")).toHaveText("Marta");
});

test("a character changes hands after a warning, and then the campaign does", async ({ cast, table, visit }) => {
  const heir = cast.players[1];
  const secret = await cast.gm.api.write(table.sceneId, "The key is under the mat.", { audience: [table.ireneId] });
  const gm = await visit(cast.gm, `/characters/${table.ireneId}`, PHONE);
  await follow(gm, "Hand over…");
  await field(gm, "Who will play Irene").selectOption({ label: `${heir.name} (Player)` });
  await press(gm, "See what goes with it");
  await expect(gm.getByRole("link", { name: "The key is under the mat." })).toBeVisible();
  await ready(gm);
  expect((await heir.api.send("GET", `/posts/${secret.id}`)).status).toBe(404);
  await press(gm, `Hand Irene to ${heir.name}`);
  await expect(gm).toHaveURL(`/characters/${table.ireneId}`);
  expect((await heir.api.get(`/posts/${secret.id}`)).html).toContain("under the mat");

  await open(gm, `/campaigns/${table.campaignId}/members`);
  await follow(gm, "Hand the campaign to another GM");
  await field(gm, "New GM").selectOption({ label: `${heir.name} (Player)` });
  await press(gm, "Hand over the campaign");
  await expect(gm.getByText(`GM: ${heir.name}`)).toBeVisible();
});

test("a signal reaches the GM without a name, and a pause keeps what was being written", async ({
  cast,
  table,
  visit,
}) => {
  const [sender, writer] = cast.players;
  const typing = await visit(writer, table.scenePath, NO_SCRIPT);
  await postBox(typing).fill("Half a thought");
  const player = await visit(sender, table.scenePath, PHONE);
  await follow(player, "Signal the GM");
  await field(player, "A few words (optional)").fill("Too close to home.");
  await press(player, "Send the signal");
  await expect(player.getByRole("status")).toContainText("without your name");

  const gm = await visit(cast.gm, table.scenePath, PHONE);
  await expect(gm.getByText("Too close to home.")).toBeVisible();
  await press(gm, "Mark as handled");
  await expect(gm.getByText("Too close to home.")).toHaveCount(0);
  await open(gm, `/campaigns/${table.campaignId}/settings`);
  await field(gm, "Paused").check();
  await press(gm, "Change the state");
  await expect(gm.getByText("This campaign is paused.")).toBeVisible();

  await press(typing, "Post");
  await typing.getByRole("link", { name: "Your draft is kept." }).click();
  await expect(typing.getByText("Half a thought")).toBeVisible();
});
