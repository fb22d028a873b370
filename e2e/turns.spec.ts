import { makeTable } from "./support/accounts";
import { expectError, field, postWith, press, publish } from "./support/controls";
import { expect, follow, NO_SCRIPT, open, PHONE, test } from "./support/fixtures";

const turns = (page) => page.getByRole("region", { name: "Whose turn it is" });

test("the home page leads to each turn, and the GM can say whose it is", async ({ cast, visit }) => {
  const { campaignId, sceneId, scenePath, ireneId } = await makeTable(cast, { title: "The Middle Watch" });
  const post = await cast.gm.api.write(sceneId, "A sail on the horizon.");
  const sides = [{ characterId: ireneId, formula: "1d20" }];
  await cast.gm.api.post(`/scenes/${sceneId}/calls`, { key: "spot", reason: "Make out her flag", sides });

  const player = await visit(cast.players[0], `/posts/${post.id}`, PHONE);
  await open(player, "/");
  const duties = player.getByRole("link", { name: /The Middle Watch ›/ });
  await expect(duties).toHaveText([/Answer a call for a roll · Irene/, /Write a reply · Irene/]);
  const card = player.getByRole("listitem").filter({ has: player.getByRole("heading", { name: "The Middle Watch" }) });
  await expect(card, "the permalink left the post unread").toContainText("1 unread");

  await open(player, `/campaigns/${campaignId}`);
  await expect(player.locator("main")).toContainText("Waiting on: Irene and Tomás, since");
  await follow(player, "Start reading");
  await player.getByRole("button", { name: /^Roll for Irene/ }).click();
  await expect(player.getByRole("button", { name: /^Roll for Irene/ })).toHaveCount(0);
  await publish(player, "She flies no flag.");
  await expect(turns(player)).toContainText("Waiting on: Tomás, since");
  await open(player, "/");
  await expect(duties).toHaveCount(0);
  await expect(card).not.toContainText("unread");

  const gm = await visit(cast.gm, `${scenePath}/waiting`, PHONE);
  await field(gm, "Tomás").uncheck();
  await field(gm, "Irene").check();
  await press(gm, "Save");
  await expect(turns(gm)).toContainText("Waiting on: Irene, since");
  await player.reload();
  await follow(player, /Write a reply · Irene The Middle Watch/);
  await expect(player).toHaveURL(`${scenePath}#composer`);

  await open(player, "/");
  const news = await cast.gm.api.write(sceneId, "She runs out her guns.");
  await player.reload();
  await follow(player, "Continue reading", card);
  await expect(player).toHaveURL(new RegExp(`at=${news.id}`));
});

test("a player goes away, and the GM plays their character by their orders", async ({ cast, table, visit }) => {
  await cast.gm.api.write(table.sceneId, "The gate is barred.");
  const player = await visit(cast.players[0], `/campaigns/${table.campaignId}`, NO_SCRIPT);
  await player.getByRole("link", { name: "Absences" }).click();
  await field(player, "Standing orders").fill("Never climb <anything>.");
  await field(player, "Last day away").fill("2001-01-01");
  await press(player, "Declare my absence");
  await expectError(field(player, "Last day away"), /That day has passed/);
  await field(player, "Last day away").fill("2099-08-31");
  await press(player, "Declare my absence");
  await expect(player.locator("main")).toContainText("You are away until August 31, 2099");

  const gm = await visit(cast.gm, table.scenePath, PHONE);
  await expect(turns(gm)).toContainText("GM (for Irene)");
  await expect(turns(gm)).toContainText("Never climb <anything>.");
  await gm.locator("[name=speaker]").selectOption({ label: "Irene" });
  await publish(gm, "I wait below.");
  await expect(postWith(gm, "I wait below.").locator("header")).toContainText(/Irene.*Stand-in for an absent player/);
  await open(gm, `/campaigns/${table.campaignId}/absence`);

  await press(player, "I am back");
  await expect(field(player, "Standing orders")).toHaveValue("Never climb <anything>.");
  await gm.reload();
  await expect(gm.locator("main")).toContainText("Nobody is away.");
});
