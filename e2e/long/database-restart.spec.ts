import { randomUUID } from "node:crypto";
import { expectAccessible } from "../support/accessible";
import { field, postBox, postWith, press } from "../support/controls";
import { expect, NO_SCRIPT, open, PHONE } from "../support/fixtures";
import { test } from "../faults/cluster";
import {
  allHtml,
  expectLogged,
  expectSoundLedger,
  healthOf,
  logOf,
  rollsIn,
  seatTable,
  SPANISH,
} from "../faults/support";

const DOWN = { status: 503, body: { error: { code: "databaseDown" } } };

test("while PostgreSQL is away writers are told and keep their text, and all resumes when it is back", async ({
  cluster,
  newSite,
  browse,
}) => {
  const table = await seatTable(await newSite({ DATABASE_URL: await cluster.newDatabase() }));
  const { site, gm, players, scenePath } = table;
  const phone = await browse(players[0], { ...PHONE, ...SPANISH });
  const plain = await browse(players[1], NO_SCRIPT);
  await open(phone, scenePath);
  await plain.goto(scenePath);

  await cluster.stop();
  const post = { key: randomUUID(), text: "The tide turns.", audience: "everyone" };
  expect(await gm.api.send("POST", `${scenePath}/posts`, post)).toMatchObject(DOWN);
  expect(await healthOf(site)).toBe("databaseDown");
  await expectLogged(site, { level: "error", cause: "databaseDown" });
  await field(phone, "Tu mensaje").fill("Suelto las amarras.");
  await press(phone, "Publicar");
  await expect(phone.locator("form.composer").getByRole("alert")).toContainText("con su base de datos");
  await expect(field(phone, "Tu mensaje")).toHaveValue("Suelto las amarras.");
  await postBox(plain).fill("I raise the </textarea> sail.");
  await press(plain, "Post");
  await expect(plain.getByRole("alert")).toContainText("cannot reach its database");
  await expect(field(plain, "What you wrote")).toHaveValue("I raise the </textarea> sail.");
  const reader = await browse(null, { ...PHONE, ...SPANISH, baseURL: site.url });
  expect((await reader.goto(scenePath)).status()).toBe(503);
  await expect(reader.getByRole("alert")).toContainText("con su base de datos");
  await expectAccessible(reader);

  await cluster.start();
  expect(await healthOf(site)).toBe("ok");
  await plain.reload();
  await expect(postWith(plain, "I raise the")).toBeVisible();
  await expect(postWith(phone, "I raise the")).toBeVisible();
  await press(phone, "Publicar");
  await expect(phone.getByText("mientras escribías")).toBeVisible();
  await press(phone, "Publicar");
  await expect(postWith(phone, "Suelto las amarras.")).toBeVisible();
  await gm.api.post(`${scenePath}/posts`, post);
  expect(await allHtml(table)).toHaveLength(3);
  expect(site.output).not.toContain(new URL(cluster.url).password);
});

test("a database that stops or crashes in mid-write gives only 503s, and loses nothing", async ({
  cluster,
  newSite,
}) => {
  const table = await seatTable(
    await newSite({ DATABASE_URL: await cluster.newDatabase(), BITACORA_RATE_LIMITS: "off" }),
  );
  const { site, gm, players, scenePath } = table;
  let [stored, refused, done] = [0, 0, false];
  async function insist(api, path, body) {
    for (;;) {
      const answer = await api.send("POST", scenePath + path, body);
      if (answer.status === 200) return;
      expect(answer, JSON.stringify(logOf(site).filter(({ error }) => error))).toMatchObject(DOWN);
      refused++;
    }
  }
  const writing = Promise.all(
    [gm, ...players].map(async ({ api }) => {
      for (; !done; stored++) {
        await insist(api, "/rolls", { nonce: randomUUID(), reason: "Climb", formula: "3d6" });
        await insist(api, "/posts", { key: randomUUID(), text: "Up I go.", audience: "everyone" });
      }
    }),
  );
  for (const mode of ["fast", "immediate", "fast", "immediate"]) {
    const before = stored;
    await Promise.race([writing, expect.poll(() => stored, { intervals: [20] }).toBeGreaterThan(before + 3)]);
    await cluster.stop(mode);
    await cluster.start();
  }
  done = true;
  await writing;
  expect(refused).toBeGreaterThan(0);
  expect(await allHtml(table)).toHaveLength(stored);
  expect(rollsIn(await expectSoundLedger(table))).toHaveLength(stored);
});
