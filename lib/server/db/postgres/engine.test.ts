import { expect, test, vi } from "vitest";
import { settings } from "@/lib/server/site/settings";
import { runSql } from "@/lib/server/testing/postgres";
import { makeTable } from "@/lib/server/testing/table";
import { listenForChanges } from "../changes";
import { closeDatabase, db, lockCampaign, writeSite } from "../client";

const { databaseUrl } = settings();
const [one, other] = [(await makeTable()).campaignId, (await makeTable()).campaignId];
const nothing = async () => undefined;

test("a write to one campaign does not wait for a write to another", async () => {
  expect(await lockCampaign(one, () => lockCampaign(other, async () => "done"))).toBe("done");
});

test("a transaction that swallows a failed statement is not acknowledged", async () => {
  const data = { key: "twice", count: 0, resetAt: new Date() };
  const swallowing = writeSite(async (tx) => {
    await tx.throttle.create({ data });
    await tx.throttle.create({ data }).catch(nothing);
  });
  await expect(swallowing).rejects.toThrow(/aborted/);
});

test("commits are synced and locks are seen, whatever the database's own defaults", async () => {
  const alter = `ALTER DATABASE ${new URL(databaseUrl).pathname.slice(1)} SET`;
  await runSql(databaseUrl, `${alter} synchronous_commit = off`);
  await runSql(databaseUrl, `${alter} default_transaction_isolation = 'repeatable read'`);
  await closeDatabase();
  const inForce = await writeSite(
    (tx) =>
      tx.$queryRaw`SELECT current_setting('synchronous_commit') AS sync, current_setting('transaction_isolation') AS level`,
  );
  expect(inForce).toEqual([{ sync: "on", level: "read committed" }]);
});

test("when its connections are cut, a process makes new ones and tells its listeners of what they may have missed", async () => {
  const listener = { campaignId: one, campaignChanged: vi.fn(), siteChanged: vi.fn() };
  const told = (times) =>
    expect.poll(() => listener.campaignChanged.mock.calls.length, { timeout: 30_000 }).toBe(times);
  const stop = listenForChanges(listener);
  await told(1);
  await runSql(
    databaseUrl,
    `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = 'bitacora'`,
  );
  await told(2);
  await lockCampaign(other, nothing);
  await lockCampaign(one, () => Promise.reject(new Error("rolled back"))).catch(nothing);
  await lockCampaign(one, nothing);
  await told(3);
  expect(await db().campaign.count()).toBe(2);
  stop();
});
