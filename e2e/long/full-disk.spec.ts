import { randomUUID } from "node:crypto";
import { field, postBox, postWith, press } from "../support/controls";
import { test as base, expect, NO_SCRIPT, open, PHONE } from "../support/fixtures";
import { limitedDisk, smallDisk } from "../faults/disks";
import { allHtml, expectLogged, expectSoundLedger, healthOf, seatGm, seatTable, SPANISH } from "../faults/support";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  disk: async ({}, use) => {
    const disk = smallDisk() ?? limitedDisk();
    test.skip(!disk && !process.env.CI, "Needs the right to mount a tmpfs, or prlimit");
    await use(disk);
    disk.remove();
  },
});

const FULL = { status: 503, body: { error: { code: "diskFull" } } };

/** SQLite may have room left inside its own files. */
async function writeUntilRefused({ gm, scenePath }) {
  for (let written = 0; written < 500; written++) {
    const body = { key: randomUUID(), text: `Ballast ${written}`, audience: [] };
    const answer = await gm.api.send("POST", `${scenePath}/posts`, body);
    if (answer.status !== 200) return { written, body, answer };
  }
}

test("on a full disk writers are told and keep their text, reading goes on, and all resumes with room", async ({
  disk,
  newSite,
  browse,
}) => {
  const table = await seatTable(await newSite(disk.env));
  const { site, gm, players, campaignId, scenePath } = table;
  const [phone, plain] = [await browse(players[0], { ...PHONE, ...SPANISH }), await browse(players[1], NO_SCRIPT)];
  await gm.api.write(table.sceneId, "The tide turns.");
  expect(await healthOf(site)).toBe("ok");

  disk.fill(site);
  const { written, body, answer } = await writeUntilRefused(table);
  expect(answer).toMatchObject(FULL);
  const roll = { nonce: randomUUID(), reason: "Climb", formula: "3d6" };
  expect(await gm.api.send("POST", `${scenePath}/rolls`, roll)).toMatchObject(FULL);
  expect(await healthOf(site)).toBe("diskFull");
  await expectLogged(site, { level: "error", cause: "diskFull", advice: expect.stringContaining("Free some space") });

  await open(phone, scenePath);
  await expect(postWith(phone, "The tide turns.")).toBeVisible();
  await field(phone, "Tu mensaje").fill("Suelto las amarras.");
  await press(phone, "Publicar");
  await expect(phone.locator("form.composer").getByRole("alert")).toContainText("El disco del servidor está lleno");
  await expect(field(phone, "Tu mensaje")).toHaveValue("Suelto las amarras.");
  await plain.goto(scenePath);
  await postBox(plain).fill("I raise the sail.");
  await press(plain, "Post");
  await expect(plain.getByRole("alert")).toContainText("The server’s disk is full");
  await expect(postBox(plain)).toHaveValue("I raise the sail.");
  const pages = ["", "/search?q=tide", "/ledger.json", "/feed.atom", "/book.md", "/archive.zip"];
  for (const path of pages.map((page) => `/campaigns/${campaignId}${page}`)) {
    const read = await fetch(`${site.url}${/archive/.test(path) ? "/api/v1" : ""}${path}`, {
      headers: { authorization: `Bearer ${gm.api.token}` },
    });
    expect([path, read.status, (await read.arrayBuffer()).byteLength > 0]).toEqual([path, 200, true]);
  }

  disk.free(site);
  expect(await healthOf(site)).toBe("ok");
  await press(phone, "Publicar");
  await expect(postWith(phone, "Suelto las amarras.")).toBeVisible();
  await press(plain, "Post");
  await expect(plain.getByRole("alert")).toContainText("posted while you wrote");
  await press(plain, "Post");
  await expect(postWith(plain, "I raise the sail.")).toBeVisible();
  await gm.api.post(`${scenePath}/rolls`, roll);
  await gm.api.post(`${scenePath}/posts`, body);
  expect(await allHtml(table)).toHaveLength(written + 4);
  await expectSoundLedger(table);
});

test("a server that is killed on a full disk starts again, to be read", async ({ disk, newSite }) => {
  const table = await seatGm(await newSite(disk.env));
  await table.gm.api.write(table.sceneId, "The tide turns.");
  disk.fill(table.site);
  const { written } = await writeUntilRefused(table);
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    await table.site.stop(signal);
    await table.site.start();
    expect(await allHtml(table)).toHaveLength(written + 1);
  }
});

test("a quota, which leaves the disk with room, is reported and ends in the same way", async ({ newSite }) => {
  const disk = limitedDisk();
  test.skip(!disk && !process.env.CI, "Needs prlimit");
  const table = await seatGm(await newSite());
  disk.fill(table.site);
  const { answer, body } = await writeUntilRefused(table);
  expect(answer).toMatchObject(FULL);
  expect(await healthOf(table.site)).toBe("diskFull");
  disk.free(table.site);
  expect(await healthOf(table.site)).toBe("ok");
  await table.gm.api.post(`${table.scenePath}/posts`, body);
});
