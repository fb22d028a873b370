import { startCluster } from "../lib/server/testing/postgres";
import { withoutPostgres } from "../lib/server/testing/programs";
import { Viewer } from "./secrecy/support/viewer";
import { postWith, publish } from "./support/controls";
import { expect, open, test } from "./support/fixtures";

/** Asks until the site's log says that it sent the page that it had kept. */
async function untilKept(site, ask) {
  const kept = () => site.output.split('"kept":true').length;
  const before = kept();
  await expect.poll(async () => (await ask(), kept()), { intervals: [10] }).toBeGreaterThan(before);
}

for (const engine of ["SQLite", "PostgreSQL"]) {
  test(`what is written at one process shows at once in the pages that another keeps, on ${engine}`, async ({
    newSite,
  }) => {
    test.skip(engine === "PostgreSQL" && Boolean(withoutPostgres), withoutPostgres);
    const cluster = engine === "PostgreSQL" && (await startCluster());
    const settings = cluster ? { DATABASE_URL: await cluster.newDatabase() } : {};
    const writing = await newSite(settings);
    const reading = await newSite(cluster ? settings : { BITACORA_DATA: writing.dataFolder });
    const [gm, player, guest] = ["Gloria", "Ana", "guest"].map((name) => new Viewer(writing, name));
    for (const person of [gm, player]) await person.signUp();
    const { id: campaignId } = await gm.api.post("/campaigns", { title: "Salt", system: "ryf", visibility: "public" });
    const { code } = await gm.api.post(`/campaigns/${campaignId}/invites`, { role: "player" });
    await player.api.post(`/invites/${code}/accept`);
    const { id: irene } = await player.api.post(`/campaigns/${campaignId}/characters`, { name: "Irene" });
    const { id: sceneId } = await gm.api.post(`/campaigns/${campaignId}/scenes`, { title: "The quay" });
    const open = await gm.api.write(sceneId, "Low tide.");
    await gm.api.write(sceneId, "A whisper.", { audience: [irene] });

    const readers = [gm, player, guest].map((viewer) =>
      Object.assign(new Viewer(reading, ""), viewer, { site: reading }),
    );
    const read = (viewer) => viewer.browse(`/scenes/${sceneId}`);
    /** What the GM, the player and a guest are shown straight after a change, with their pages kept before it. */
    async function after(change) {
      for (const viewer of readers) await untilKept(reading, () => read(viewer));
      await change();
      const answers = await Promise.all(readers.map(read));
      return answers.map(({ status, body }) =>
        status === 200
          ? body
              .match(/\w+ tide|whisper/g)
              .slice(-2)
              .join()
          : status,
      );
    }

    const edit = () => gm.api.call("PATCH", `/posts/${open.id}`, { revision: 1, text: "High tide." });
    expect(await after(edit)).toEqual(["High tide,whisper", "High tide,whisper", "High tide,High tide"]);
    const { members } = await gm.api.get(`/campaigns/${campaignId}/members`);
    const { accountId } = members.find(({ name }) => name === "Ana");
    expect((await after(() => gm.api.post(`/campaigns/${campaignId}/members/remove`, { accountId })))[1]).not.toContain(
      "whisper",
    );
    expect((await after(() => gm.act("signOutAction")))[0]).not.toContain("whisper");

    await Promise.all([writing.stop(), reading.stop()]);
    if (cluster) await cluster.remove();
  });
}

test("a kept page works, and shares no random value with another", async ({ site, cast, table, visit }) => {
  await cast.gm.api.write(table.sceneId, "Low tide.");
  const page = await visit(cast.players[0], table.scenePath);
  const unlike = (one, other) => [...one].filter((word) => !other.has(word)).length;
  for (const [query, headers] of [
    ["", {}],
    ["?_rsc", { rsc: "1" }],
  ]) {
    const ask = async () => (await page.request.get(table.scenePath + query, { headers })).text();
    const words = async () => new Set((await ask()).match(/[\w-]{20,}/g));
    await untilKept(site, ask);
    const [kept, keptAgain] = [await words(), await words()];
    await cast.gm.api.write(table.sceneId, "Not for Irene.", { audience: [] });
    // If it differed more from a new page, a reader could tell that something had been written.
    expect(unlike(kept, await words())).toBe(unlike(kept, keptAgain));
  }

  await untilKept(site, () => open(page, table.scenePath));
  await publish(page, "I wade in.");
  await expect(postWith(page, "I wade in.")).toBeVisible();
});

test("an answer that tells of a failure is not kept", async ({ site }) => {
  const answers = () => site.output.split('"route":"/scenes/*"').length;
  const [before, from] = [answers(), site.output.length];
  for (let count = 0; count < 4; count++) {
    const answer = await fetch(`${site.url}/scenes/nowhere?_rsc`, { headers: { rsc: "1" } });
    expect([answer.status, await answer.text()]).toEqual([200, expect.stringContaining("digest")]);
  }
  await expect.poll(answers).toBeGreaterThanOrEqual(before + 4);
  expect(site.output.slice(from)).not.toContain('"kept":true');
});

test("a page is kept apart for each language and theme", async ({ site, table }) => {
  const ask = async (headers) =>
    (await (await fetch(site.url + table.scenePath, { headers })).text()).match(/<html[^>]*>/)[0];
  await untilKept(site, () => ask({ "accept-language": "en" }));
  expect(await ask({ "accept-language": "es-MX" })).toContain('lang="es"');
  expect(await ask({ "accept-language": "en", cookie: "bitacora.locale=es" })).toContain('lang="es"');
  expect(await ask({ "accept-language": "en", cookie: "bitacora.theme=dark" })).toContain('data-theme="dark"');
});
