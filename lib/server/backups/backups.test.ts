import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { afterEach, expect, test } from "vitest";
import { findSetback } from "@/lib/ledger/setback";
import { verifyLedgerBytes } from "@/lib/ledger/verify";
import { startSignIn, viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { createToken, listTokens, personOfToken, revokeToken } from "@/lib/server/accounts/tokens";
import { altered, contentsOf, exported, inManifest, zipped } from "@/lib/server/archive/testing/archives";
import { playSaga } from "@/lib/server/archive/testing/saga";
import { databaseFile, db, writeSite } from "@/lib/server/db/client";
import { connect } from "@/lib/server/db/postgres/connect";
import { createFeedKey, personOfFeedKey, revokeFeedKey } from "@/lib/server/feeds/keys";
import { decideRoll } from "@/lib/server/game/decide";
import { exportLedger } from "@/lib/server/ledger/export";
import { createSiteInvite, getSignUps, revokeSiteInvite } from "@/lib/server/moderation/sign-ups";
import { search, searchInput } from "@/lib/server/search/search";
import { closeSite, prepareSite } from "@/lib/server/site/prepare";
import { newId } from "@/lib/server/site/random";
import { secrets } from "@/lib/server/site/secrets";
import { settings, SetupError } from "@/lib/server/site/settings";
import { admin, ana, bruno, gm, PASSWORD } from "@/lib/server/testing/cast";
import { onPostgres } from "@/lib/server/testing/databases";
import { CALLER } from "@/lib/server/testing/moderation";
import { switchSite } from "@/lib/server/testing/other-site";
import { judgeRoll, roll, rollAs, write } from "@/lib/server/testing/play";
import { MIGRATIONS, scratchFolder } from "@/lib/server/testing/site";
import { expectSoundLedger, ledgerReport, makeTable } from "@/lib/server/testing/table";
import { unzip } from "@/lib/server/testing/unzip";
import { backUp } from "./back-up";
import { checkBackup, restore } from "./restore";

const folder = scratchFolder();
const home = { ...settings() };
const saga = await playSaga();
const { campaignId, sceneId } = saga;

const fresh = () => join(folder, newId());

async function backup(file = fresh()) {
  await backUp(file, MIGRATIONS);
  return file;
}

async function restored(file: string, options = {}) {
  await closeSite();
  return restore(file, MIGRATIONS, options).finally(() => prepareSite(MIGRATIONS));
}

function saved(bytes: Buffer | string) {
  const file = fresh();
  writeFileSync(file, bytes);
  return file;
}

async function failure(work: Promise<unknown>) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).not.toContain("\n");
  return error.message;
}

const sound = readFileSync(await backup());
const bare = (await unzip(sound)).get("bitacora.sqlite");

function bareAfter(sql: string) {
  const file = saved(bare);
  new Database(file).exec(`PRAGMA foreign_keys = OFF; ${sql}`).close();
  return readFileSync(file);
}

function flipped(bytes: Buffer, at: number) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 0xff;
  return copy;
}

afterEach(async () => {
  await closeSite();
  Object.assign(settings(), home);
  await prepareSite(MIGRATIONS);
  expect([...readdirSync(folder), ...readdirSync(home.dataFolder)].join()).not.toContain("unfinished");
});

test("a site moves whole to a new place, with its images, its secrets and the order of its search", async () => {
  await write(ana, sceneId, "Kelp first", { privateNotes: [{ text: "Kelp second", audience: [] }] });
  await write(ana, sceneId, "Kelp third");
  const everything = async () => ({
    campaign: await contentsOf(campaignId),
    images: await db().image.findMany({ orderBy: { id: "asc" } }),
    accounts: await db().account.findMany({ orderBy: { id: "asc" } }),
    found: (await search(gm, campaignId, searchInput.parse({ q: "kelp" }))).results,
    secrets: secrets(),
  });
  const before = await everything();
  const file = await backup();
  expect(statSync(file).mode & 0o777).toBe(0o600);

  await switchSite(folder);
  expect(await restored(file)).toMatchObject({ kept: undefined, counts: { accounts: 6, campaigns: 1, images: 2 } });
  expect(await everything()).toEqual(before);
  expect(before.found).toHaveLength(3);
});

test("a lost request gets other dice when it is sent again, and whoever kept a later head can tell", async () => {
  const file = await backup();
  const { head } = await exportLedger(gm, campaignId);
  const request = { nonce: newId(), salt: "ab".repeat(16), formula: "30d20" };
  const { rolled } = await rollAs(gm, await roll(gm, sceneId, request));
  const later = (await exportLedger(gm, campaignId)).head;

  await restored(file);
  expect((await rollAs(gm, await roll(gm, sceneId, request))).rolled.faces).not.toEqual(rolled.faces);
  const ledger = await exportLedger(gm, campaignId);
  expect(ledger.entries[head.size].parts.record.value).toMatchObject({ kind: "keys", previousHead: head });
  await expectSoundLedger(campaignId);

  const bytes = Buffer.from(JSON.stringify(ledger));
  const against = async (known) => {
    const report = await verifyLedgerBytes(bytes, { knownHeads: [known] });
    return [report.verdict, findSetback(bytes, report, known)?.entry];
  };
  expect(await against(head)).toEqual(["sound", undefined]);
  expect(await against(later)).toEqual(["altered", head.size]);
});

test("a ledger that is shortened under the keys of an earlier restore is not put down to that restore", async () => {
  await restored(await backup());
  const bytes = Buffer.from(JSON.stringify(await exportLedger(gm, campaignId)));
  await roll(gm, sceneId);
  const { head } = await exportLedger(gm, campaignId);
  const report = await verifyLedgerBytes(bytes, { knownHeads: [head] });
  expect([report.problems[0].code, findSetback(bytes, report, head)]).toEqual(["shortened", null]);
});

test("rolls from before a restore can be decided and amended after it, on the same dice", async () => {
  const id = await roll(ana, sceneId, { characterId: saga.irene, difficulty: 10 });
  const { rolled } = await rollAs(gm, saga.attack);
  await restored(await backup());
  await decideRoll(ana, id, { step: "roll.1", option: "spend" });
  await judgeRoll(saga.attack, "amend", { reason: "After all", modifier: 31 });
  expect((await rollAs(gm, saga.attack)).rolled).toEqual(rolled);
  await expectSoundLedger(campaignId);
});

test("what a restore replaces is kept, and can be restored in turn", async () => {
  const file = await backup();
  const id = await write(ana, sceneId, "Written after the backup");
  const { kept } = await restored(file);
  expect(await db().post.count({ where: { id } })).toBe(0);
  expect(statSync(kept.file).mode & 0o777).toBe(0o600);
  await restored(kept.file);
  expect(await db().post.count({ where: { id } })).toBe(1);
});

test("what was revoked after the backup stays revoked, and sign-ins end", async () => {
  const [kept, leaked] = [await createToken(ana, "Kept"), await createToken(bruno, "Leaked")];
  const keys = [await createFeedKey(ana, campaignId), await createFeedKey(bruno, campaignId)];
  const reason = { reason: "A friend" };
  const invites = [await createSiteInvite(admin, reason), await createSiteInvite(admin, reason)];
  const signIn = await startSignIn({ name: "Ana", password: PASSWORD }, CALLER);
  const file = await backup();
  await revokeToken(bruno, (await listTokens(bruno))[0].id);
  await revokeFeedKey(bruno, campaignId);
  await revokeSiteInvite(admin, invites[1].id, reason);

  expect((await restored(file)).revoked).toBe(true);
  expect(await viewerOfSignIn(signIn)).toBeNull();
  expect([await personOfToken(kept), await personOfFeedKey(keys[0], campaignId)]).toEqual([ana, ana]);
  await expect(personOfToken(leaked)).rejects.toThrow("badToken");
  await expect(personOfFeedKey(keys[1], campaignId)).rejects.toMatchObject({ kind: "missing" });
  expect((await getSignUps(admin)).invites).toEqual([invites[0]]);

  // A server that was started once on the new machine knows nothing of these people.
  await switchSite(folder);
  await prepareSite(MIGRATIONS);
  expect((await restored(file)).revoked).toBe(false);
  expect(await personOfToken(kept)).toEqual(ana);
});

test("a site that is in use is not replaced, but its backup can be checked", async () => {
  await db().account.count();
  expect(await failure(restore(saved(sound), MIGRATIONS))).toMatch(/in use/);
  expect((await checkBackup(saved(sound), MIGRATIONS)).counts.campaigns).toBe(1);
});

const edited = Buffer.from(bare.toString("latin1").replaceAll("He nods", "He naps"), "latin1");
const withoutLastRoll = `DELETE FROM LedgerEntry WHERE seq >= (SELECT max(entrySeq) FROM Roll)`;

test.each([
  ["empty", () => "", /is empty/],
  ["text", () => "Dear diary", /not a backup/],
  ["another zip", () => zipped(new Map([["a.txt", "a"]])), /not a backup/],
  ["an archive", () => exported(campaignId), /bitacora import/],
  ["cut in half", () => sound.subarray(0, sound.length / 2), /cut short/],
  ["short of its last byte", () => sound.subarray(0, -1), /cut short/],
  ["changed in one byte", () => flipped(sound, sound.length >> 1), /damaged or has been altered/],
  ["edited and zipped again", () => altered(sound, (files) => files.set("bitacora.sqlite", edited)), /checksum/],
  ["mistyped in its manifest", () => altered(sound, (files) => files.set("manifest.json", "{,}")), /not JSON/],
  ["without its database", () => altered(sound, (files) => files.delete("bitacora.sqlite")), /no database/],
  [
    "of a newer format",
    () =>
      altered(
        sound,
        inManifest((manifest) => manifest.version++),
      ),
    /newer Bitácora/,
  ],
  ["of a newer schema", () => bareAfter("INSERT INTO _migrations VALUES ('9999_x')"), /newer Bitácora \(9999_x/],
  ["another program's database", () => bareAfter("DROP TABLE _migrations"), /not a backup/],
  ["half a database", () => bare.subarray(0, bare.length / 2), /damaged or cut short/],
  ["missing a row", () => bareAfter("DELETE FROM Image"), /ImageUse refers to one that is missing/],
  [
    "of a ledger that was edited",
    () => bareAfter("UPDATE LedgerEntry SET entry = replace(entry, 'Ambush', 'Picnic')"),
    /La ruta de la sal.* does not verify.*is not what was recorded/,
  ],
  ["of a ledger that lost its end", () => bareAfter(withoutLastRoll), /does not verify.*shortened/],
  ["of a ledger without its keys", () => bareAfter("DELETE FROM LedgerKeys"), /does not verify.*sign/],
])("a file that is %s is refused, and the site is left alone", async (_, bytes, cause) => {
  const state = async () => [await exportLedger(gm, campaignId), await db().post.count()];
  const before = await state();
  expect(await failure(restored(saved(await bytes())))).toMatch(cause);
  expect(await state()).toEqual(before);
});

test("a missing file and a folder are refused", async () => {
  expect(await failure(restored(fresh()))).toMatch(/no such file/);
  expect(await failure(restored(folder))).toMatch(/is a folder/);
});

test("a backup that was unzipped and zipped again in a folder is restored", async () => {
  const files = [...(await unzip(sound))].map(([name, bytes]) => [`site/${name}`, bytes]);
  await switchSite(folder);
  await restored(saved(await zipped(new Map([...files, ["__MACOSX/site/._manifest.json", "x"]]))));
  await expectSoundLedger(campaignId);
});

test("the writing can be saved from a backup whose ledger is altered, and the ledger still says so", async () => {
  const file = saved(bareAfter(`UPDATE LedgerEntry SET entry = replace(entry, 'Ambush', 'Picnic')`));
  await switchSite(folder);
  expect((await restored(file, { despiteLedgers: true })).ledgerFaults).toHaveLength(1);
  expect((await ledgerReport(gm, campaignId)).verdict).toBe("altered");
});

test("a database from before a migration is migrated", async () => {
  const database = new Database(saved(bare));
  const names = database.prepare("SELECT type, name FROM sqlite_schema WHERE type = 'trigger'").all();
  for (const { name } of names) database.exec(`DROP TRIGGER "${name}"`);
  database.exec(
    "DROP TABLE _search_texts; DROP TABLE _search_terms; DELETE FROM _migrations WHERE name LIKE '%search'",
  );
  await switchSite(folder);
  await restored(database.close().name);
  expect((await search(gm, campaignId, searchInput.parse({ q: "whisper" }))).results).toHaveLength(1);
});

test("a bare database brings the writes that are still in its log", async () => {
  const database = new Database(saved(bare));
  database.exec("PRAGMA journal_mode = WAL; UPDATE Campaign SET title = 'Only in the log'");
  await switchSite(folder);
  await restored(database.name).finally(() => database.close());
  expect(await db().campaign.count({ where: { title: "Only in the log" } })).toBe(1);
});

test("an import that was under way does not stop a restore", async () => {
  await switchSite(folder);
  await restored(saved(sound));
  const campaign = await db().campaign.findFirstOrThrow();
  await writeSite((tx) => tx.campaign.create({ data: { ...campaign, id: newId(), state: "importing" } }));
  expect((await restored(await backup())).counts.campaigns).toBe(1);
});

test.skipIf(onPostgres).each([
  ["whose header is gone", Buffer.concat([Buffer.alloc(100), bare.subarray(100)])],
  ["with a hole in it", Buffer.from(bare).fill(0xff, bare.length / 2, bare.length / 2 + 40_000)],
])("a site %s is kept as it is, and replaced", async (_, damaged) => {
  await switchSite(folder);
  await restored(saved(sound));
  await closeSite();
  writeFileSync(databaseFile(), damaged);
  expect(await failure(backup())).toMatch(/not a database|malformed|damaged/);
  const { kept } = await restored(saved(sound));
  expect([kept.damaged, readFileSync(kept.file).equals(damaged)]).toEqual([true, true]);
  await expectSoundLedger(campaignId);
});

test.runIf(onPostgres)("a restore whose connection is cut half-way leaves the old site", async () => {
  await switchSite(folder);
  await restored(saved(sound));
  await write(ana, sceneId, "Written after the backup");
  const before = await contentsOf(campaignId);
  const client = await connect(settings().databaseUrl);
  await client.query(`
    CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); END';
    CREATE TRIGGER cut AFTER INSERT ON "Roll" EXECUTE FUNCTION cut()`);
  await client.end();
  expect(await failure(restored(saved(sound)))).toMatch(/terminating connection/);
  expect(await contentsOf(campaignId)).toEqual(before);
});

test("a backup writes over nothing but an earlier backup, and only when told to", async () => {
  const [earlier, diary] = [saved(sound), saved("Dear diary")];
  expect(await failure(backup(earlier))).toMatch(/--replace/);
  expect(await failure(backUp(diary, MIGRATIONS, { replace: true }))).toMatch(/is not a backup/);
  expect([readFileSync(earlier).equals(sound), readFileSync(diary, "utf8")]).toEqual([true, "Dear diary"]);
  expect(await failure(backup(folder))).toMatch(/is not a file/);
  expect(await failure(backup(join(fresh(), "site.zip")))).toMatch(/no such file/);

  chmodSync(earlier, 0o644);
  await backUp(earlier, MIGRATIONS, { replace: true });
  expect([readFileSync(earlier).equals(sound), statSync(earlier).mode & 0o777]).toEqual([false, 0o600]);
});

test("where there is no site, there is no backup", async () => {
  const [file, dataFolder] = [fresh(), await switchSite(folder)];
  expect(await failure(backup(file))).toMatch(/There is no site/);
  expect([file, dataFolder].filter(existsSync)).toEqual([]);
});

test("a backup made during play is of one moment", async () => {
  const table = await makeTable();
  let playing = true;
  const play = (async () => {
    for (; playing; await setTimeout(5)) {
      await roll(ana, table.sceneId);
      await write(ana, table.sceneId);
    }
  })();
  const files = [await backup(), await backup()];
  playing = false;
  await play;

  const sizes = [];
  for (const file of files) {
    const database = new Database(saved((await unzip(readFileSync(file))).get("bitacora.sqlite")));
    const one = (sql) => database.prepare(sql).pluck().get(table.sceneId);
    const [rolls, posts] = ["Roll", "Post"].map((name) => one(`SELECT count(*) FROM ${name} WHERE sceneId = ?`));
    expect(one("SELECT lastSeq FROM Scene WHERE id = ?")).toBe(rolls + posts);
    expect(one("SELECT count(*) FROM LedgerEntry JOIN Scene USING (campaignId) WHERE id = ?")).toBe(rolls + 1);
    database.close();
    sizes.push(rolls + posts);
  }
  expect(sizes[1]).toBeGreaterThan(sizes[0]);
});
