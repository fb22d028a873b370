import { expect, test } from "vitest";
import { onPostgres } from "@/lib/server/testing/databases";
import { startSite } from "@/lib/server/testing/site";
import { db, writeSite } from "./client";

startSite();

const add = (client, key) => client.throttle.create({ data: { key, count: 0, resetAt: new Date() } });
const keys = async (prefix) =>
  (await db().throttle.findMany({ where: { key: { startsWith: prefix } } })).map(({ key }) => key);

test("a failed transaction is never read, and loses no other write", async () => {
  let other, seenMeanwhile;
  const failing = writeSite(async (tx) => {
    await add(tx, "a-failed");
    other = writeSite((next) => add(next, "a-kept"));
    seenMeanwhile = await keys("a-");
    throw new Error("rolled back");
  });
  await expect(failing).rejects.toThrow("rolled back");
  await other;
  expect(seenMeanwhile).toEqual([]);
  expect(await keys("a-")).toEqual(["a-kept"]);
});

test("of 300 transactions at once, exactly those that succeeded are stored", async () => {
  const settled = await Promise.allSettled(
    Array.from({ length: 300 }, (_, index) =>
      writeSite(async (tx) => {
        const { key } = await add(tx, `b-${index}`);
        if (index % 3 === 0) throw new Error("rolled back");
        return key;
      }),
    ),
  );
  const acknowledged = settled.flatMap(({ value }) => value ?? []);
  expect(acknowledged).toHaveLength(200);
  expect((await keys("b-")).sort()).toEqual(acknowledged.sort());
});

test("the reader cannot write", async () => {
  await expect(add(db(), "c-stray")).rejects.toThrow(/read-?only/);
});

test.skipIf(onPostgres)("the writer syncs fully, waits for a lock and checks references", async () => {
  const pragma = async (name) => {
    const [row] = await writeSite((tx) => tx.$queryRawUnsafe(`PRAGMA ${name}`));
    return String(Object.values(row)[0]);
  };
  const FULL = "2";
  expect(await pragma("synchronous")).toBe(FULL);
  expect(await pragma("journal_mode")).toBe("wal");
  expect(await pragma("foreign_keys")).toBe("1");
  expect(Number(await pragma("busy_timeout"))).toBeGreaterThan(0);
});

test("an undefined filter is an error, not a match for every row", async () => {
  await expect(db().throttle.findMany({ where: { key: undefined } })).rejects.toThrow(/undefined/);
});
