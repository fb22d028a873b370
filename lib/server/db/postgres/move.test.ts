import { readdirSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { afterAll, expect, test, vi } from "vitest";
import { parseInput } from "@/lib/server/input";
import { search, searchInput } from "@/lib/server/search/search";
import { moveSite } from "@/lib/server/site/move";
import { settings } from "@/lib/server/site/settings";
import { newDatabase } from "@/lib/server/testing/databases";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { upload } from "@/lib/server/testing/moderation";
import { call, roll, write } from "@/lib/server/testing/play";
import { MIGRATIONS, runSql } from "@/lib/server/testing/postgres";
import { models } from "@/lib/server/testing/schema";
import { expectSoundLedger, makeTable } from "@/lib/server/testing/table";
import { closeDatabase, databaseFile, db } from "../client";
import { connect } from "./connect";

// The cast's site starts on SQLite.
vi.mock("@/lib/server/testing/databases", async (original) => ({ ...(await original()), onPostgres: false }));
afterAll(() => vi.doUnmock("@/lib/server/testing/databases"));

const { campaignId, sceneId, irene } = await makeTable();
await roll(ana, sceneId);
await write(ana, sceneId, `Salt, señor 🧂 \\N "quoted" ${(await upload(ana, campaignId)).markup}`);
await write(gm, sceneId, "Salt for Irene alone.", { audience: [irene] });
await write(bruno, sceneId, "More salt.");
await call(sceneId, [irene], { difficulty: 12, secretDifficulty: true });

const tablesIn = (url) => runSql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");

async function everything() {
  const found = [];
  for (const viewer of [gm, bruno])
    found.push(await search(viewer, campaignId, parseInput(searchInput, { q: "salt" })));
  const rows = {};
  for (const name of models.keys()) {
    const table = db()[name[0].toLowerCase() + name.slice(1)];
    rows[name] = (await table.findMany()).map((row) => JSON.stringify(row)).sort();
  }
  return { found, rows };
}

function changeSource(sql) {
  const source = new Database(databaseFile());
  source.exec(sql);
  source.close();
}

test("a site in use is refused", async () => {
  await db().campaign.count();
  await expect(moveSite(await newDatabase(), MIGRATIONS)).rejects.toThrow(/in use/);
  await closeDatabase();
});

test("a target that holds anything, or that a server uses, is refused", async () => {
  const url = await newDatabase();
  const server = await connect(url);
  await expect(moveSite(url, MIGRATIONS)).rejects.toThrow(/in use/);
  await server.query("CREATE TABLE recipes (name text)");
  await server.end();
  await expect(moveSite(url, MIGRATIONS)).rejects.toThrow(/is not empty/);
  expect(await tablesIn(url)).toEqual([{ tablename: "recipes" }]);
});

test.each([
  [
    "an altered ledger",
    `"LedgerEntry" SET "entry" = replace("entry", 'FROM', 'TO')`,
    "Climb",
    "Crawl",
    /does not verify/,
  ],
  ["a row that PostgreSQL refuses", `"Campaign" SET "version" = "version" + TO`, "-4294967296", "4294967296", /range/],
])("%s leaves the target empty", async (_, update, sound, spoilt, message) => {
  const url = await newDatabase();
  changeSource(`UPDATE ${update.replace("FROM", sound).replace("TO", spoilt)}`);
  await expect(moveSite(url, MIGRATIONS)).rejects.toThrow(message);
  changeSource(`UPDATE ${update.replace("FROM", spoilt).replace("TO", sound)}`);
  expect(await tablesIn(url)).toEqual([]);
});

test("a ledger that changes on the way is caught", async () => {
  const url = await newDatabase({ migrated: true });
  await runSql(url, 'ALTER TABLE "LedgerEntry" ALTER "entry" TYPE char(20000)');
  await expect(moveSite(url, MIGRATIONS)).rejects.toThrow(/did not arrive as they left/);
  expect(await runSql(url, 'SELECT FROM "Account"')).toEqual([]);
});

test("a site arrives whole, its file is untouched, and play goes on", async () => {
  const before = await everything();
  await closeDatabase();
  const source = () => [readFileSync(databaseFile()).toString("hex"), readdirSync(settings().dataFolder)];
  const [bytes] = source();
  const url = await newDatabase({ migrated: true });
  expect(await moveSite(url, MIGRATIONS)).toMatchObject({ Campaign: 1, Post: 3, Roll: 1, Image: 1 });
  expect(source()).toEqual([bytes, ["bitacora.sqlite"]]);
  await expect(moveSite(url, MIGRATIONS)).rejects.toThrow(/is not empty/);

  settings().databaseUrl = url;
  expect(before.found.map(({ results }) => results.length)).toEqual([3, 2]);
  expect(await everything()).toEqual(before);
  await roll(bruno, sceneId);
  await expectSoundLedger(campaignId);
});
