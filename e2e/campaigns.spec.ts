import { makeAccount, makeTable } from "./support/accounts";
import { composer, expectError, field, picture, postBox, postWith, press, publish, unfold } from "./support/controls";
import { expect, follow, open, signIn, test } from "./support/fixtures";

test("settings change the campaign's page, its dialogue and who can read it", async ({ cast, table, visit }) => {
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}/settings`);
  await field(gm, "Title").fill("Spring Tide");
  await field(gm, "How this table writes").fill("Short and salty.");
  await field(gm, "What the GM is called").fill("Harbour master ".repeat(3));
  await gm.getByLabel("Dashes:").check();
  await field(gm, "Private").check();
  await press(gm, "Save");
  await expectError(field(gm, "What the GM is called"), /limit is 40/);
  await field(gm, "What the GM is called").fill("Skipper");
  await press(gm, "Save");
  await expect(gm.getByRole("status")).toHaveText("Saved.");

  await follow(gm, "Spring Tide");
  await expect(gm.getByText(`Skipper: ${cast.gm.name}`)).toBeVisible();
  await expect(gm.getByText("Short and salty.")).toBeVisible();
  expect((await cast.gm.api.write(table.sceneId, "—Ahoy")).html).toContain("<strong>");
  const guest = await visit(null, table.scenePath);
  await expect(guest.getByRole("heading", { name: "Off the chart" })).toBeVisible();
  await follow(guest, "Campaigns");
  await expect(guest.locator("main")).not.toContainText("Spring Tide");
});

test("a link can be revoked, one for a GM works once, and a member can be removed", async ({
  site,
  cast,
  table,
  visit,
}) => {
  const account = await makeAccount(site, "invited");
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}/members`);
  const links = {};
  for (const role of ["Reader", "GM"]) {
    await field(gm, "Invite as").selectOption({ label: role });
    await press(gm, "Make a link");
    links[role] = await field(gm, `Invitation link: ${role}`).inputValue();
  }
  await expect(gm.getByText("These links work only on the computer that runs the site")).toBeVisible();
  await press(gm.getByRole("listitem").filter({ has: field(gm, "Invitation link: Reader") }), "Revoke");
  await expect(field(gm, "Invitation link: Reader")).toHaveCount(0);

  const invited = await visit(account, links.GM);
  await press(invited, "Join the campaign");
  await expect(invited.getByRole("link", { name: "Campaign settings" })).toBeVisible();
  for (const link of Object.values(links)) {
    await invited.goto(link);
    await expect(invited.getByText("This link has expired, was revoked or has been used")).toBeVisible();
  }

  await open(gm, gm.url());
  const row = gm.getByRole("listitem").filter({ hasText: account.name });
  await unfold(row, account.name);
  await field(row, "Role").selectOption("player");
  await press(row, "Change role");
  await expect(row.getByRole("status")).toHaveText("Saved.");
  await unfold(row, "Remove…");
  await press(row, `Remove ${account.name}`);
  await expect(row).toHaveCount(0);
  expect((await account.api.get(`/campaigns/${table.campaignId}`)).role).toBeNull();
});

test("scenes are ordered and closed, and a draft waits for one to open again", async ({ cast, table, visit }) => {
  await cast.gm.api.post(`/campaigns/${table.campaignId}/scenes`, { title: "The ferry" });
  const player = await visit(cast.players[0], table.scenePath);
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}`);
  await press(gm, "Move The ferry up");
  await expect(gm.getByRole("link", { name: /^The / })).toHaveText(["The ferry", "The quay"]);

  await postBox(player).fill("Wait for me.");
  await open(gm, `${table.scenePath}/settings`);
  await field(gm, "Closed").check();
  await press(gm, "Save");
  await expect(gm.getByText("This scene is closed")).toBeVisible();
  await press(player, "Post");
  await expect(composer(player).getByRole("alert")).toContainText("This scene is closed");
  await cast.gm.api.call("PATCH", table.scenePath, { title: "The quay", cast: "everyone", closed: false });
  await player.reload();
  await expect(postBox(player)).toHaveValue("Wait for me.");
});

test("the GM speaks as an NPC with a portrait, and under a one-off name", async ({ cast, table, visit }) => {
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}`);
  await follow(gm, "New NPC");
  await field(gm, "Name").fill("The pilot");
  const portrait = field(gm, "Portrait (optional)");
  await portrait.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("only words") });
  await press(gm, "Create the character");
  await expectError(portrait, /not an image/);
  await portrait.setInputFiles(await picture());
  await press(gm, "Create the character");
  await follow(gm, "The quay");

  await field(gm, "Post as").selectOption("The pilot");
  await publish(gm, "Mind the rocks.");
  await expect(gm.getByRole("article", { name: "The pilot" }).locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await field(gm, "Post as").selectOption("Someone else…");
  await postBox(gm).fill("Fresh eels!");
  await press(gm, "Post");
  await expectError(field(gm, "Their name"), /This is needed/);
  await field(gm, "Their name").fill("A fishwife");
  await press(gm, "Post");
  await expect(gm.getByRole("article", { name: "A fishwife" })).toContainText("Fresh eels!");
});

test("a reader finds a campaign, follows it, and pages through a scene", async ({ site, cast, visit }) => {
  const { sceneId } = await makeTable(cast, { title: "The Long Watch" });
  for (let bell = 1; bell <= 45; bell++) await cast.gm.api.write(sceneId, `Bell ${bell}.`);
  const page = await visit(await makeAccount(site, "reader"), "/campaigns");
  const first = page.getByRole("article").first();
  await follow(page, "The Long Watch");
  await press(page, "Follow");
  await expect(page.getByRole("button", { name: "Stop following" })).toBeVisible();
  await open(page, "/");
  await follow(page, "The Long Watch");
  await follow(page, "The quay");
  await expect(page.getByRole("article")).toHaveCount(20);
  await expect(first).toContainText("Bell 1.");
  await follow(page, "Later");
  await expect(first).toContainText("Bell 21.");
  const permalink = await postWith(page, "Bell 33.").getByTitle("Link to this post").getAttribute("href");
  await follow(page, "Latest");
  await expect(page.getByRole("article").last()).toContainText("Bell 45.");
  await follow(page, "Earlier");
  await expect(page.getByRole("article").last()).toContainText("Bell 25.");
  await page.goto(permalink);
  await expect(postWith(page, "Bell 33.")).toBeInViewport();
});

test("an empty site offers the samples, and `demo` gives their sign-ins", async ({ newSite, browse }) => {
  const site = await newSite();
  const page = await browse(null, { baseURL: site.url });
  await open(page, "/");
  await page.getByRole("button", { name: "Add the sample campaigns" }).click();
  await expect(page.getByText("Sample", { exact: true })).toHaveCount(2, { timeout: 60_000 });
  await follow(page, "Marea baja");
  await follow(page, "La conservera");
  await expect(page.locator(".die").first()).toBeVisible();

  const [, password] = (await site.cli("demo")).stdout.match(/sample-gm +(\S+)/);
  await signIn(page, { name: "sample-gm", password });
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["The Governor’s Oranges"]);
});
