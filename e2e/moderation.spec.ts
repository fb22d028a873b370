import { readFileSync } from "node:fs";
import { unzip } from "../lib/server/testing/unzip";
import { joinAs, makeAccount, makeTable } from "./support/accounts";
import { expectError, field, postWith, press, rollCard, unfold } from "./support/controls";
import { expect, follow, NO_SCRIPT, open, PHONE, test } from "./support/fixtures";
import { pick } from "./support/menus";

test("a report reaches the administrator, who takes the post down and restores it", async ({ site, cast, visit }) => {
  const { sceneId, scenePath } = await makeTable(cast, { visibility: "private" });
  const [author, reporter] = cast.players;
  await author.api.roll(sceneId, "Sneer", "1d20");
  await author.api.write(sceneId, "A vile remark.", { privateNotes: [{ text: "Between us", audience: [] }] });

  const page = await visit(reporter, scenePath, PHONE);
  await pick(page, "Report", postWith(page, "A vile remark."));
  await expect(page.locator("main")).toContainText("The site’s administrator will read");
  await field(page, "What is wrong with it").fill("It insults me");
  await press(page, "Send the report");
  await expect(page.getByRole("status")).toContainText("Sent.");

  const admin = await visit(await makeAccount(site, "keeper", "--admin"), "/admin", PHONE);
  const report = postWith(admin, "A vile remark.");
  await expect(report).toContainText(`Reported by ${reporter.name}`);
  await expect(admin.locator("main")).not.toContainText(/Between us|Sneer|The Salt Road/);
  await field(report, "Take down the post").check();
  await field(report, "Reason").fill("No insults");
  await press(report, "Settle the report");
  await expect(report).toHaveCount(0);

  await open(page, scenePath);
  await expect(rollCard(postWith(page, "An administrator took this post down."), "Sneer")).toBeVisible();
  const own = await visit(author, "/account/data", NO_SCRIPT);
  await expect(own.locator("main")).toContainText("No insults");
  await own.getByRole("link", { name: "Read its text" }).click();
  await expect(own.locator("main")).toContainText("A vile remark.");

  await follow(admin, "Takedowns");
  const takedown = admin.getByRole("listitem").filter({ hasText: "No insults" });
  await unfold(takedown, "Restore");
  await field(takedown, "Reason").fill("It was in character");
  await press(takedown, "Restore");
  await expect(takedown).toHaveCount(0);
  await open(page, scenePath);
  await expect(postWith(page, "A vile remark.")).toBeVisible();
  await follow(admin, /^Log$/);
  await expect(admin.locator("main")).toContainText(/Restored a post.*It was in character.*Took down a post/);
});

test("someone invited to the site signs up, is suspended, is told why and can take their data", async ({
  newSite,
  visit,
  browse,
}) => {
  const site = await newSite();
  const admin = await visit(await makeAccount(site, "keeper"), "/admin/sign-ups", { ...PHONE, baseURL: site.url });
  await field(admin, "Only by invitation").check();
  await field(admin, "Reason").fill("Spam");
  await press(admin, "Save");
  await expect(admin.getByRole("status")).toContainText("Saved.");
  await field(admin, "Who it is for").fill("A friend");
  await press(admin, "Make a link");
  const link = await field(admin, "Link for A friend").inputValue();

  const page = await browse(null, { ...NO_SCRIPT, baseURL: site.url });
  const sendForm = async (path) => {
    await page.goto(path);
    await page.locator("[name=name]").fill("Newcomer");
    await page.locator("[name=password]").fill("salt and rope");
    await page.locator("[name=password]").press("Enter");
  };
  await page.goto("/sign-up");
  await expect(page.locator("main")).toContainText("Accounts on this site are by invitation");
  await sendForm(link);
  await page.waitForURL("/");

  await open(admin, "/admin/accounts?name=newc");
  await unfold(admin, "Suspend");
  await field(admin.locator("details[open]"), "Reason").fill("Advertising");
  await press(admin, "Suspend");
  await expect(admin.locator(".badge", { hasText: "Suspended" })).toBeVisible();
  await sendForm("/account");
  await expect(page.locator("main")).toContainText("suspended this account. The reason given: Advertising");
  const data = await page.request.get(await page.getByRole("link", { name: "Download my data" }).getAttribute("href"));
  expect(String((await unzip(await data.body())).get("account.json"))).toContain("Newcomer");
  await page.goto("/account");
  await expect(page).toHaveURL(/sign-in/);
  await page.goto("/account/data");
  await press(page, "Sign out");
  await page.waitForURL("/");
  expect((await page.request.get("/account/data.zip")).status()).toBe(401);

  await sendForm("/sign-in");
  await field(page, "Your password").fill("salt and rope");
  await press(page, "Delete my account for good");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your account has been deleted.");
  await open(admin, "/admin/log");
  await expect(admin.locator("main")).toContainText("Suspended Newcomer");
});

test("a person downloads their data and deletes their account", async ({ site, cast, table, visit }) => {
  const leaver = await makeAccount(site, "leaver");
  await joinAs("player", cast.gm, table.campaignId, leaver);
  await leaver.api.roll(table.sceneId, "Wave", "1d20");
  await leaver.api.write(table.sceneId, "Farewell.");
  await leaver.api.post("/campaigns", { title: "My own table", system: "d20", visibility: "private" });

  const page = await visit(leaver, "/account", PHONE);
  await follow(page, "Your data");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download my data").click()]);
  expect([...(await unzip(readFileSync(await download.path()))).values()].join()).toContain("Farewell.");

  await field(page, "Your password").fill("a wrong guess");
  await press(page, "Delete my account for good");
  await expectError(field(page, "Your password"), /password/);
  await field(page, "Your password").fill(leaver.password);
  await press(page, "Delete my account for good");
  await expect(page.locator(".field-error")).toContainText("You are the only GM");
  await field(page, "Archive it instead").check();
  await press(page, "Delete my account for good");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your account has been deleted.");

  for (const [locale, name] of Object.entries({ en: "A former member", es: "Un antiguo miembro" })) {
    const reader = await visit(null, table.scenePath, { ...NO_SCRIPT, locale });
    await expect(postWith(reader, "Farewell.")).toContainText(name);
    await expect(reader.locator("main")).not.toContainText(new RegExp(`${leaver.name}|Exmiembro`));
  }
});
