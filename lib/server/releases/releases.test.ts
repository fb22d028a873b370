// Every release must open, whole, all that every earlier one wrote. See docs/backups.md.
import { cpSync, openAsBlob, readdirSync, readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { verifyLedger } from "@/lib/ledger/verify";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { createAccount, findAccount } from "@/lib/server/accounts/accounts";
import { startSignIn, viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { personOfToken } from "@/lib/server/accounts/tokens";
import { importFile } from "@/lib/server/archive/import";
import { restore } from "@/lib/server/backups/restore";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { db } from "@/lib/server/db/client";
import { saveSite } from "@/lib/server/db/save-site";
import { readDraft } from "@/lib/server/drafts/drafts";
import { personOfFeedKey } from "@/lib/server/feeds/keys";
import { exportLedger } from "@/lib/server/ledger/export";
import { createPost } from "@/lib/server/posts/create";
import { postInput } from "@/lib/server/posts/inputs";
import { getPost } from "@/lib/server/posts/queries";
import { rollInput } from "@/lib/server/rolls/inputs";
import { rollDice } from "@/lib/server/rolls/roll";
import { closeSite, prepareSite } from "@/lib/server/site/prepare";
import { newId } from "@/lib/server/site/random";
import { onPostgres } from "@/lib/server/testing/databases";
import { switchSite } from "@/lib/server/testing/other-site";
import { MIGRATIONS, startSite } from "@/lib/server/testing/site";
import { version } from "@/package.json";
import { CASES, emptyTables, migrationDigests, rowCounts } from "./testing/cases";
import { describeCampaign, describeCharacter } from "./testing/describe";

const CALLER = { address: "127.0.0.1", local: true };
/** What a restore empties. */
const SPENT = ["SignIn", "Mail", "MailLink", "Progress"];

const scratch = startSite();
const recordOf = (release) => JSON.parse(readFileSync(join(CASES, release, "description.json"), "utf8"));

test("this release has fixtures, of every rule system", () => {
  expect(recordOf(version).campaigns.map(({ system }) => system)).toEqual(expect.arrayContaining([...SYSTEM_IDS]));
});

describe.each(readdirSync(CASES))("release %s", (release) => {
  const fixture = (name) => join(CASES, release, name);
  const { madeAt, migrations, rows, access, campaigns } = recordOf(release);

  // Sign-ins and invitations expire.
  beforeAll(() => void vi.useFakeTimers({ toFake: ["Date"], now: new Date(madeAt), shouldAdvanceTime: true }));
  afterAll(() => void vi.useRealTimers());

  test("its migrations have not been edited", () => {
    const advice = `Add a migration or, if ${release} is unreleased, run: npm run fixtures -- --replace`;
    expect(migrationDigests(), advice).toMatchObject(migrations);
  });

  test("its data folder has something in every table", () => {
    cpSync(fixture("data"), join(scratch, release), { recursive: true });
    const counts = rowCounts(join(scratch, release, "bitacora.sqlite"));
    expect(counts).toEqual(rows);
    expect(emptyTables(counts)).toEqual([]);
  });

  async function expectWhole(expectedRows) {
    const copy = join(scratch, newId());
    await saveSite(copy, MIGRATIONS);
    expect(rowCounts(copy)).toMatchObject(expectedRows);
    for (const { id, head, seenBy } of campaigns) {
      for (const [name, description] of Object.entries(seenBy)) {
        const viewer = await findAccount(name);
        expect(await describeCampaign(viewer, id)).toMatchObject(description);
        expect((await verifyLedger(await exportLedger(viewer, id), { knownHeads: [head] })).problems).toEqual([]);
      }
    }
    const player = await viewerOfSignIn(await startSignIn(access, CALLER));
    expect(player.name).toBe(access.name);
    expect(await personOfToken(access.token)).toEqual(player);
    expect(await personOfFeedKey(access.feedKey, access.campaignId)).toEqual(player);
    expect((await readDraft(player.id, access.sceneId)).draft.text).toBe("Not yet sent…");

    await rollDice(player, access.sceneId, rollInput.parse({ nonce: newId(), reason: "Onward", formula: "2d6" }));
    const input = postInput.parse({ key: newId(), text: "Years later.", audience: "everyone" });
    expect((await getPost(player, await createPost(player, access.sceneId, input))).post.rolls).toHaveLength(1);
    expect((await verifyLedger(await exportLedger(player, access.campaignId))).problems).toEqual([]);
  }

  // A data folder holds a database on SQLite alone.
  test.skipIf(onPostgres)("its data folder opens whole, and play goes on", async () => {
    cpSync(fixture("data"), await switchSite(scratch), { recursive: true });
    await prepareSite(MIGRATIONS);
    await expectWhole(rows);
    expect((await viewerOfSignIn(access.signInId)).name).toBe(access.name);
  });

  test("its backup is restored whole, and play goes on", async () => {
    await switchSite(scratch);
    await restore(fixture("backup.zip"), MIGRATIONS);
    await prepareSite(MIGRATIONS);
    expect(await db().notification.count({ where: { mailed: false } })).toBe(0);
    const spent = Object.fromEntries(SPENT.map((table) => [table, 0]));
    await expectWhole({ ...rows, ...spent, LedgerEntry: rows.LedgerEntry + campaigns.length });
    await closeSite();
  });

  test("its archives and its sheets are imported whole", async () => {
    await switchSite(scratch);
    await prepareSite(MIGRATIONS);
    const gm = await createAccount({ name: "Heir", password: access.password });
    for (const { system, head, seenBy } of campaigns) {
      const file = await open(fixture(`archive-${system}.zip`));
      const id = await importFile(file, gm.id).finally(() => file.close());
      expect(await describeCampaign(gm, id)).toMatchObject(seenBy.Gloria);
      expect((await verifyLedger(await exportLedger(gm, id), { knownHeads: [head] })).problems).toEqual([]);

      const exported = await openAsBlob(fixture(`sheet-${system}.json`));
      const copy = await describeCharacter(gm, await createCharacter(gm, id, characterInput.parse({}), { exported }));
      const { name, sheet } = seenBy.Gloria.characters.find(({ name }) => name === "Irene");
      expect(copy).toMatchObject({ name, sheet });
    }
  });
});
