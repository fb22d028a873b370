import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import Database from "better-sqlite3";
import { MailServer } from "../../lib/server/testing/smtp";
import { field, press } from "../support/controls";
import { expect, NO_SCRIPT, test } from "../support/fixtures";
import { allHtml, expectLogged, logOf, seatGm, seatTable } from "../faults/support";

function countRows(site, table) {
  const database = new Database(join(site.dataFolder, "bitacora.sqlite"), { readonly: true });
  try {
    return database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  } finally {
    database.close();
  }
}

/** A post of which the server has had only the headers. */
async function beginPost({ site, gm, scenePath }, text) {
  const headers = { authorization: `Bearer ${gm.api.token}`, expect: "100-continue" };
  const sending = request(`${site.url}/api/v1${scenePath}/posts`, { method: "POST", headers });
  await once(sending, "continue");
  return async () => {
    sending.end(JSON.stringify({ key: randomUUID(), text, audience: "everyone" }));
    return json((await once(sending, "response"))[0]);
  };
}

function expectCleanExit(site) {
  expect(site.server.exitCode).toBe(0);
  expect(logOf(site).filter(({ level }) => level !== "info")).toEqual([]);
  expect(logOf(site).at(-1).msg).toBe("Stopped");
}

test("SIGTERM finishes a slow post and a mail, ends streams, and waits for no idle connection", async ({
  newSite,
  browse,
}) => {
  const smtp = await new MailServer().start();
  const table = await seatGm(await newSite({ SMTP_URL: smtp.url }));
  const { site } = table;
  let acceptMail;
  smtp.accepting = new Promise((resolve) => (acceptMail = resolve));
  const page = await browse(null, { ...NO_SCRIPT, baseURL: site.url });
  await page.goto("/sign-up");
  await field(page, "Name").fill("Nuria");
  await field(page, "Password").fill("a long walk on the quay");
  await field(page, "E-mail (optional)").fill("nuria@example.org");
  await press(page, "Create an account");
  await expect.poll(() => smtp.received.length).toBe(1);
  const stream = await fetch(`${site.url}${table.scenePath}/events`);
  const unused = connect(new URL(site.url).port, "127.0.0.1");
  const endPost = await beginPost(table, "The last word.");

  const stopped = site.stop();
  await Promise.all([stream.text(), once(unused, "close")]);
  await expect(fetch(site.url)).rejects.toThrow();
  expect(await endPost()).toMatchObject({ status: "posted" });
  await expectLogged(site, { route: "/api/v1/scenes/*/posts", status: 200 });
  acceptMail();
  await stopped;

  await expectLogged(site, { msg: "Stopped" });
  expectCleanExit(site);
  expect(countRows(site, "Mail")).toBe(0);
  await site.start();
  expect(await allHtml(table)).toEqual([expect.stringContaining("The last word.")]);
  await smtp.stop();
});

test("SIGTERM records the reading of a page that it is sending", async ({ newSite, browse }) => {
  const table = await seatTable(await newSite());
  const { site } = table;
  await table.gm.api.write(table.sceneId, "The tide turns.");
  const context = (await browse(table.players[0], NO_SCRIPT)).context();
  const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const marks = countRows(site, "ReadMark");

  const reading = request(site.url + table.scenePath, { headers: { cookie, expect: "100-continue" } }).end();
  const answer = once(reading, "response").then(([response]) => response.resume().statusCode);
  await once(reading, "continue");
  await site.stop();
  expect(await answer).toBe(200);
  await expectLogged(site, { msg: "Stopped" });
  expectCleanExit(site);
  expect(countRows(site, "ReadMark")).toBe(marks + 1);
});

test("SIGTERM does not wait for streams whose readers leave at that moment", async ({ newSite }) => {
  const { site, scenePath } = await seatGm(await newSite());
  const streams = [];
  while (streams.length < 20) {
    const [stream] = await once(request(`${site.url}${scenePath}/events`).end(), "response");
    await once(stream, "data");
    streams.push(stream);
  }
  for (const stream of streams) stream.destroy();
  await site.stop();
  await expectLogged(site, { msg: "Stopped" });
  expectCleanExit(site);
});
