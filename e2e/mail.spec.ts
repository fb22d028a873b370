import { headerOf, linksIn, MailServer } from "../lib/server/testing/smtp";
import { makeAccount } from "./support/accounts";
import { expectError, field, press } from "./support/controls";
import { expect, follow, NO_SCRIPT, open, PHONE, test } from "./support/fixtures";

test("a newcomer confirms an address, is mailed through an outage, unsubscribes and resets a password", async ({
  newSite,
  browse,
}) => {
  test.slow();
  const smtp = await new MailServer().start();
  const nextMail = async () => {
    await expect.poll(() => smtp.received.length, { timeout: 60_000, intervals: [100] }).toBe(1);
    return smtp.take()[0];
  };
  const site = await newSite({ SMTP_URL: smtp.url });
  const gm = await makeAccount(site, "gm");
  const page = await browse(null, { ...PHONE, baseURL: site.url, timezoneId: "America/Lima" });

  await open(page, "/sign-up");
  await field(page, "Name").fill("Nuria");
  await field(page, "Password").fill("a long walk on the quay");
  await field(page, "E-mail (optional)").fill("nuria at home");
  await press(page, "Create an account");
  await expectError(field(page, "E-mail (optional)"), /does not look like an e-mail/);
  await field(page, "E-mail (optional)").fill("nuria@example.org");
  await press(page, "Create an account");
  const [confirmation] = linksIn(await nextMail());
  await fetch(confirmation);
  await open(page, confirmation);
  await press(page, "Confirm");
  await follow(page, "Choose what you are mailed");
  await expect(page.getByText("Mail goes to nuria@example.org")).toBeVisible();
  await expect(field(page, "Time zone")).toHaveValue("America/Lima");

  const { id } = await gm.api.post("/campaigns", { title: "The Salt Road", system: "ryf", visibility: "private" });
  const scene = await gm.api.post(`/campaigns/${id}/scenes`, { title: "The quay" });
  await open(page, (await gm.api.post(`/campaigns/${id}/invites`, { role: "reader" })).url);
  await page.getByRole("main").getByRole("button").click();
  await page.waitForURL(`/campaigns/${id}`);
  await follow(page, "Notifications");
  await field(page, "Every new post").check();
  await press(page, "Save");
  await expect(page.getByRole("status")).toHaveText("Saved.");

  await smtp.stop();
  await gm.api.write(scene.id, "The tide turns.");
  await expect.poll(() => site.output, { timeout: 30_000 }).toContain("will be tried again");
  await site.stop("SIGKILL");
  await smtp.start();
  await site.start();
  const news = await nextMail();
  expect([news.subject, news.text]).toEqual([
    "The Salt Road: There is a new post",
    expect.stringContaining("> The tide turns."),
  ]);
  await open(page, linksIn(news)[0]);
  await expect(page.getByRole("article")).toContainText("The tide turns.");

  const oneClick = headerOf(news, "list-unsubscribe").slice(1, -1);
  await open(page, oneClick);
  await expect(page.getByRole("button", { name: "Unsubscribe" })).toBeVisible();
  const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  expect((await fetch(oneClick, { method: "POST", body, redirect: "manual" })).status).toBe(200);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("No more news will be mailed");

  await open(page, "/sign-in");
  await follow(page, "Forgot your password?");
  await field(page, "Name or e-mail").fill("Nuria@example.org");
  await press(page, "Mail me a link");
  const [reset] = linksIn(await nextMail());
  await open(page, reset);
  const plain = await browse(null, { ...NO_SCRIPT, baseURL: site.url });
  await plain.goto(reset);
  await field(plain, "New password").fill("a short walk on the quay");
  await press(plain, "Save it and sign in");
  await expect(plain.getByRole("link", { name: "The Salt Road" }).first()).toBeVisible();
  await page.reload();
  await expect(page.getByText("This link has been used")).toBeVisible();
  await smtp.stop();
});

test("without mail, a mention reaches the inbox and the API, and the pages say that none is sent", async ({
  cast,
  table,
  visit,
}) => {
  const [, player] = cast.players;
  await player.api.post("/notifications/read");
  const post = await cast.gm.api.write(table.sceneId, "A gull lands beside tomas.");
  expect(await player.api.get("/notifications?only=unread")).toMatchObject({
    notifications: [{ kind: "mentioned", text: "Your character is mentioned", url: expect.stringContaining(post.id) }],
    unread: 1,
  });
  const page = await visit(player, "/inbox", PHONE);
  await follow(page, "Your character is mentioned");
  await expect(page.getByRole("article")).toContainText("A gull lands");
  await expect.poll(async () => (await player.api.get("/notifications")).unread).toBe(0);
  for (const path of ["/account/mail", `/campaigns/${table.campaignId}/notifications`, "/forgot-password"]) {
    await open(page, path);
    await expect(page.getByText("This site sends no mail")).toBeVisible();
  }
});
