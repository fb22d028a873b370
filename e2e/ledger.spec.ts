import { join } from "node:path";
import Database from "better-sqlite3";
import { chainEntry } from "../lib/ledger/entry";
import { signHead } from "../lib/ledger/head";
import { field, press } from "./support/controls";
import { expect, ready, test } from "./support/fixtures";

const ledgerPath = ({ campaignId }) => `/campaigns/${campaignId}/ledger`;

async function expectCheck(page, finding) {
  await press(page, "Verify the whole ledger");
  await expect(page.getByRole("status")).toContainText(finding);
}

/** The file with other entries, chained and signed with the real key, as whoever runs the server could. */
function resigned(site, campaignId, file, entries) {
  const database = new Database(join(site.dataFolder, "bitacora.sqlite"), { readonly: true });
  const secret = database.prepare("SELECT signingSecret FROM LedgerKeys WHERE campaignId = ?").pluck().get(campaignId);
  database.close();
  const chain = [];
  for (const { parts } of entries) chain.push(chainEntry(file.ledger, chain.at(-1) ?? null, parts));
  const head = signHead(secret, { ledger: file.ledger, size: chain.length, hash: chain.at(-1).hash });
  return { ...file, entries: chain, head };
}

test("the ledger filters rolls, charts faces, and shows only that a hidden roll is sealed", async ({
  cast,
  table,
  visit,
}) => {
  const [irene, tomas] = cast.players.map(({ api }) => api);
  const ferry = await cast.gm.api.post(`/campaigns/${table.campaignId}/scenes`, { title: "The ferry" });
  await irene.roll(table.sceneId, "Row", "12d8", { characterId: table.ireneId });
  await irene.write(table.sceneId, "I row.");
  const voided = await tomas.roll(ferry.id, "Bail", "1d20", { characterId: table.tomasId });
  await cast.gm.api.post(`/rolls/${voided.id}/review`, { verdict: "amend", void: true, reason: "No bucket" });
  await cast.gm.api.roll(table.sceneId, "The leak", "1d20", { hidden: true });

  const page = await visit(null, ledgerPath(table));
  const cards = page.getByRole("group", { name: /^Roll:/ });
  await expect(cards).toHaveText([/^Bail/, /^Row/]);
  await expect(page.getByText("1 entry is sealed")).toBeVisible();
  await expect(
    page
      .getByRole("figure")
      .filter({ hasText: "d8, rolled 12 times" })
      .getByRole("img", { name: "against 1.5 expected" }),
  ).toHaveCount(8);
  for (const [filter, label, found] of [
    ["Character", "Irene", /^Row/],
    ["Scene", "The ferry", /^Bail/],
    ["State", "Pending", /^Row/],
    ["State", "Void", /^Bail/],
  ] as const) {
    await field(page, filter).selectOption({ label });
    await Promise.all([page.waitForEvent("load"), press(page, "Filter")]);
    await ready(page);
    await expect(cards).toHaveText([found]);
    await field(page, filter).selectOption("");
  }
});

test("honest play raises no alarm", async ({ cast, table, visit }) => {
  const [{ api }] = cast.players;
  const roll = await api.roll(table.sceneId, "Row", "1o3d10", { difficulty: 10 });
  const hidden = await cast.gm.api.roll(table.sceneId, "The leak", "1d20", { hidden: true });
  const post = await api.write(table.sceneId, "I row.");
  const page = await visit(null, ledgerPath(table));
  await expectCheck(page, /Verified.*1 entry is sealed.*will remember/);

  await api.call("PATCH", `/posts/${post.id}`, { revision: 1, text: "I row hard." });
  await cast.gm.api.post(`/rolls/${roll.id}/review`, { verdict: "amend", difficulty: 20, reason: "Head wind" });
  await cast.gm.api.post(`/rolls/${hidden.id}/reveal`, { audience: "everyone" });
  await api.call("DELETE", `/posts/${post.id}`);
  await Promise.all(cast.players.map((player) => player.api.roll(table.sceneId, "Bail", "1d20")));
  await expectCheck(page, /Verified.*3 entries that this browser saw before are still there/);
});

test("a changed entry, and a shortened or rewritten history, are warned of", async ({ site, cast, table, visit }) => {
  for (const reason of ["Row", "Bail"]) await cast.gm.api.roll(table.sceneId, reason, "1d20");
  const file = await cast.gm.api.get(ledgerPath(table));
  const [keys, first, second] = file.entries;
  const page = await visit(null, ledgerPath(table));
  await expectCheck(page, /Verified/);

  for (const [json, warning] of [
    [JSON.parse(JSON.stringify(file).replace('"Bail"', '"Sail"')), /Failed.*entry 2/],
    [resigned(site, table.campaignId, file, [keys, first]), /Failed.*has been shortened/],
    [resigned(site, table.campaignId, file, [keys, second, first]), /Failed.*History has been rewritten/],
    [file, /Verified.*still there, unchanged/],
  ]) {
    await page.route("**/ledger.json", (route) => route.fulfill({ json }));
    await expectCheck(page, warning);
  }
  await page.route("**/ledger.json", (route) => route.abort());
  await expectCheck(page, /Not checked.*could not be downloaded/);
});
