import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Database from "better-sqlite3";
import { linksIn, MailServer } from "../../lib/server/testing/smtp";
import { expectAccessible } from "../support/accessible";
import { field, postBox, press } from "../support/controls";
import { expect, NO_SCRIPT, open, PHONE, test } from "../support/fixtures";
import { expectLogged, logOf, seatGm } from "./support";

const START_UP = /^(Bitácora is at|The first account is|Setup code)/;

function alter(site, sql) {
  new Database(join(site.dataFolder, "bitacora.sqlite")).exec(sql).close();
}

test("the log tells of requests and failures in JSON, and holds nothing that anyone typed or was given", async ({
  newSite,
  browse,
  browserErrors,
}) => {
  const smtp = await new MailServer().start();
  const table = await seatGm(await newSite({ SMTP_URL: smtp.url }));
  const { site, gm, campaignId, sceneId, scenePath } = table;
  const page = await browse(null, { ...NO_SCRIPT, baseURL: site.url });

  // A mail server quotes the address that it refuses.
  smtp.refusals.set("quokka@example.org", 450);
  await page.goto("/sign-up");
  await field(page, "Name").fill("Quokka");
  await field(page, "Password").fill("a quokka on the quay");
  await field(page, "E-mail (optional)").fill("quokka@example.org");
  await press(page, "Create an account");
  await expectLogged(site, { advice: expect.stringContaining("refused this recipient"), attempt: 1 });

  const invite = await gm.api.post(`/campaigns/${campaignId}/invites`, { role: "player" });
  const feed = await gm.api.post(`/campaigns/${campaignId}/feed-key`);
  const search = `/campaigns/${campaignId}/search?q=quokka`;
  for (const path of [feed.url, search, `/api/v1${search}`, "/quokka", "/reset-password/quokka", "/%quokka"]) {
    await page.request.get(path);
  }
  await page.request.post(scenePath, { headers: { "next-action": "quokka", origin: "http://quokka.invalid" } });
  await page.goto(invite.url);
  await page.getByRole("main").getByRole("button").click();
  expect((await gm.api.send("POST", `${scenePath}/posts`, { audience: "quokka" })).status).toBe(400);

  // The database's own errors now quote a post, and so does the parser of a row that should be JSON.
  alter(site, `CREATE TRIGGER fail BEFORE INSERT ON Revision BEGIN SELECT json_extract('{}', NEW.text); END`);
  const post = { key: randomUUID(), text: "The quokka did it.", audience: [] };
  expect(await gm.api.send("POST", `${scenePath}/posts`, post)).toMatchObject({ status: 500 });
  await page.goto(scenePath);
  await postBox(page).fill("I am the quokka.");
  await press(page, "Post");
  await expect(page.getByRole("alert")).toContainText("Something went wrong on the server");
  await gm.api.roll(sceneId, "Find the quokka", "1d6");
  alter(site, `UPDATE Roll SET draw = 'quokka'`);
  expect((await page.goto(scenePath)).status()).toBe(500);
  await expect(page.getByRole("main")).toContainText(/^Run aground.*Reload it in a moment/);

  await expectLogged(site, { advice: expect.any(String), attempt: 2 });
  const spanish = await browse(gm, { ...NO_SCRIPT, locale: "es" });
  alter(site, "ALTER TABLE Report RENAME TO Lost");
  expect((await spanish.goto("/guides/player")).status(), "the header's counts fail").toBe(500);
  await expect(spanish.getByRole("main")).toContainText("Hemos encallado");
  alter(site, "ALTER TABLE Lost RENAME TO Report");
  const reader = await browse(gm, { ...PHONE, locale: "es-ES" });
  await reader.goto(scenePath);
  await expect(reader.getByRole("heading", { name: "Hemos encallado" })).toBeVisible();
  await expectAccessible(reader);
  const admin = await browse(gm, PHONE);
  expect(browserErrors.splice(0).join(), "the browser is not told the cause").not.toContain("quokka");
  await open(admin, "/admin");
  await expect(admin.getByRole("status")).toContainText("A mail has not been sent");
  smtp.refusals.clear();
  alter(site, "UPDATE Mail SET dueAt = createdAt");
  await expect.poll(() => smtp.received.length).toBe(1);
  const [confirmation] = linksIn(smtp.received[0]);
  await page.goto(confirmation);
  await admin.reload();
  await expect(admin.getByRole("status")).toHaveCount(0);
  await site.stop();
  await smtp.stop();

  const failed = (msg, error) => ({ level: "error", msg, error: expect.objectContaining(error) });
  await expectLogged(site, failed("A request failed", { codes: expect.arrayContaining(["SQLITE_ERROR"]) }));
  await expectLogged(site, failed("A page or a background task failed", { type: "SyntaxError" }));
  await expectLogged(site, { level: "warn", method: "POST", route: "/api/v1/scenes/*/posts", status: 500 });
  await expectLogged(site, { level: "info", method: "GET", route: "/invites/*", status: 200, ms: expect.any(Number) });
  const lines = site.output.split("\n").filter((line) => line && !START_UP.test(line));
  expect(lines).toEqual(logOf(site).map((line) => JSON.stringify(line)));
  const [{ value: cookie }] = await page.context().cookies();
  const secrets = [invite.code, feed.key, confirmation.split("/").at(-1), gm.api.token, gm.password, gm.name, cookie];
  for (const secret of [...secrets, "quokka", "p%40ss", "p@ss", campaignId, sceneId]) {
    expect(site.output.toLowerCase()).not.toContain(secret.toLowerCase());
  }
});
