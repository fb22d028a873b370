import { verifyLedger } from "../lib/ledger/verify";
import { startCluster } from "../lib/server/testing/postgres";
import { freePort } from "../lib/server/testing/processes";
import { withoutPostgres } from "../lib/server/testing/programs";
import { linksIn, MailServer } from "../lib/server/testing/smtp";
import { Api, makeAccount } from "./support/accounts";
import { field, picture, postBox, postWith, press, publish, unfold } from "./support/controls";
import { expect, NO_SCRIPT, open, test } from "./support/fixtures";
import { Site } from "./support/site";

test.skip(Boolean(withoutPostgres), withoutPostgres);

let cluster, smtp;
test.beforeAll(async () => ([cluster, smtp] = await Promise.all([startCluster(), new MailServer().start()])));
test.afterAll(() => Promise.all([cluster.remove(), smtp.stop()]));

const CAMPAIGN = { title: "The Salt Road", system: "ryf", visibility: "public" };

test("one scene is played across two processes with a data folder each", async ({ newSite, visit, browse }) => {
  test.slow();
  const env = { DATABASE_URL: await cluster.newDatabase(), SMTP_URL: smtp.url };
  const [one, other] = await Promise.all([newSite(env), newSite(env)]);
  const gm = await makeAccount(one, "gm");
  const apis = [gm.api, new Api(other, gm.api.token)];
  const { id: campaignId } = await apis[0].post("/campaigns", CAMPAIGN);
  const { id: sceneId } = await apis[1].post(`/campaigns/${campaignId}/scenes`, { title: "The quay" });
  const writer = await visit(gm, `${other.url}/scenes/${sceneId}`, { baseURL: one.url });
  const guest = await visit(null, `/scenes/${sceneId}`, { baseURL: one.url });

  await test.step("a sign-in at one holds at the other, whose post and image appear live at the first", async () => {
    await unfold(writer, "Map or handout");
    await writer.getByLabel("Image, up to").setInputFiles(await picture());
    await field(writer, "What it shows").fill("The harbour");
    await press(writer, "Add the image");
    await expect(postBox(writer)).toHaveValue(/The harbour/);
    await press(writer, "Post");
    await expect(guest.getByRole("article").getByAltText("The harbour")).toHaveJSProperty("naturalWidth", 600);
    await publish(writer, "A galeón drops anchor.");
    await expect(postWith(guest, "A galeón drops anchor.")).toBeVisible();
    expect((await apis[0].get(`/campaigns/${campaignId}/search?q="galeon dro*"`)).results).toHaveLength(1);
  });

  await test.step("each roll, sent to both at once, is made once in one sound ledger", async () => {
    const sendToBoth = (_, n) =>
      Promise.all(apis.map((api) => api.roll(sceneId, "Row", "3d20", { nonce: `the-same-nonce-for-${n}` })));
    for (const [first, second] of await Promise.all(Array.from({ length: 10 }, sendToBoth)))
      expect({ ...second, url: first.url }).toEqual(first);
    const report = await verifyLedger(await (await fetch(`${other.url}/campaigns/${campaignId}/ledger.json`)).json());
    expect([report.verdict, report.rolls.size]).toEqual(["sound", 10]);
  });

  await test.step("a mail is sent by one of them, and its link works at the other", async () => {
    // Until it is accepted it stays in the outbox, where the other process sees it more than once.
    smtp.accepting = new Promise((accept) => setTimeout(accept, 6000));
    const page = await browse(null, { baseURL: one.url });
    await open(page, "/sign-up");
    await field(page, "Name").fill("Nuria");
    await field(page, "Password").fill("a long walk on the quay");
    await field(page, "E-mail (optional)").fill("nuria@example.org");
    await press(page, "Create an account");
    await expect.poll(() => smtp.received.length).toBeGreaterThan(0);
    const link = new URL(linksIn(smtp.received[0])[0]);
    await open(page, (link.origin === one.url ? other : one).url + link.pathname + link.search);
    await press(page, "Confirm");
    await expect(page.getByRole("link", { name: "Choose what you are mailed" })).toBeVisible();
    await smtp.accepting;
    expect(smtp.take()).toHaveLength(1);
  });

  await test.step("wrong passwords at both count against one limit", async () => {
    const page = await browse(null, NO_SCRIPT);
    const guess = async ({ url }) => {
      await page.goto(`${url}/sign-in`);
      await page.locator("[name=name]").fill(gm.name);
      await page.locator("[name=password]").fill("not the password");
      await page.locator("[name=password]").press("Enter");
      return /over the limit/.test(await page.getByRole("alert").first().innerText());
    };
    const limited = [];
    for (let count = 0; count < 11; count++) limited.push(await guess(count % 2 ? other : one));
    expect(limited).toEqual([...Array(10).fill(false), true]);
  });
});

test("a site is moved once its server has stopped, and is served from PostgreSQL", async ({ newSite }) => {
  const [old, url] = await Promise.all([newSite(), cluster.newDatabase()]);
  const gm = await makeAccount(old, "gm");
  const { id } = await gm.api.post("/campaigns", CAMPAIGN);
  expect(await old.cli("move-to", url)).toMatchObject({ code: 1, stderr: expect.stringContaining("is in use") });
  await old.stop();
  expect(await old.cli("move-to", url)).toMatchObject({ code: 0, stdout: expect.stringContaining("campaigns: 1") });
  const moved = new Api(await newSite({ DATABASE_URL: url }), gm.api.token);
  expect(JSON.stringify(await moved.get(`/campaigns/${id}`))).toContain(CAMPAIGN.title);
});

test("a database that is down stops the start with one line, which holds no password", async () => {
  await cluster.stop();
  const site = new Site({ DATABASE_URL: cluster.url, PORT: String(await freePort()) });
  const { code, stderr } = await site.cli("serve");
  await site.remove();
  await cluster.start();
  const { host } = new URL(cluster.url);
  expect([code, stderr]).toEqual([
    1,
    `The PostgreSQL database ${host}/postgres cannot be used: connect ECONNREFUSED ${host}.\n`,
  ]);
});
