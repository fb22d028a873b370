// Where the two engines differ by nature, and must not in effect.
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { findAccount } from "@/lib/server/accounts/accounts";
import { listAccounts } from "@/lib/server/moderation/accounts";
import { accountsInput } from "@/lib/server/moderation/inputs";
import { parseInput } from "@/lib/server/input";
import { admin, ana, gm, makePerson } from "@/lib/server/testing/cast";
import { call, edit, pageAs, postAs, write } from "@/lib/server/testing/play";
import { makeTable } from "@/lib/server/testing/table";
import { db, lockCampaign, writeSite } from "./client";
import { fromSnapshot } from "./snapshot";

const { campaignId, sceneId, irene, tomas } = await makeTable();
const where = { id: campaignId };
const seats = async (reader) => (await reader.campaign.findUniqueOrThrow({ where })).openSeats;

test("writes to a campaign and to the site lose nothing of each other's, and never deadlock", async () => {
  const before = await seats(db());
  const readThenWrite = async (tx) => {
    const openSeats = (await seats(tx)) + 1;
    await setTimeout(5);
    await tx.account.update({ where: { id: gm.id }, data: { timeZone: "UTC" } });
    await tx.campaign.update({ where, data: { openSeats } });
  };
  await Promise.all(
    Array.from({ length: 20 }, (_, n) => (n % 3 ? lockCampaign(campaignId, readThenWrite) : writeSite(readThenWrite))),
  );
  expect(await seats(db())).toBe(before + 20);
});

test("a snapshot sees no later write, and holds none up", async () => {
  const reading = fromSnapshot(async function* (reader) {
    yield await seats(reader);
    yield await seats(reader);
  });
  const { value } = await reading.next();
  await lockCampaign(campaignId, (tx) => tx.campaign.update({ where, data: { openSeats: value + 1 } }));
  expect((await reading.next()).value).toBe(value);
  await reading.return(undefined);
});

test("an id or a name with a NUL in it matches nothing", async () => {
  await expect(postAs(gm, "a\0b")).rejects.toMatchObject({ kind: "missing" });
  expect(await findAccount("no\0body")).toBeFalsy();
  expect(await writeSite((tx) => tx.apiToken.deleteMany({ where: { id: { in: ["\0"] } } }))).toEqual({ count: 0 });
});

test("a list of ids may be longer than a statement's parameters", async () => {
  const ids = [...Array.from({ length: 70_000 }, (_, n) => `id${n}`), sceneId];
  expect(await db().scene.findMany({ where: { id: { in: ids } }, select: { id: true } })).toEqual([{ id: sceneId }]);
});

test("a list of thousands of ids can also be ordered, negated and counted", async () => {
  const id = { in: [...Array.from({ length: 30_000 }, (_, n) => `id${n}`), sceneId] };
  const query = { where: { id, title: { not: "" } }, select: { id: true }, orderBy: { position: "asc" } };
  expect(await db().scene.findMany(query)).toEqual([{ id: sceneId }]);
  expect(await db().scene.count({ where: { id } })).toBe(1);
});

test("a revision beyond 32 bits is merely not the current one", async () => {
  const id = await write(ana, sceneId);
  await expect(edit(ana, id, "Later.", { revision: 2 ** 40 })).rejects.toMatchObject({ kind: "conflict" });
});

test("the signs of LIKE are only letters in a search of accounts", async () => {
  for (const name of ["a_b", "a-b", "a\\b", "100%"]) await makePerson(name);
  const found = async (name) =>
    (await listAccounts(admin, parseInput(accountsInput, { name }))).accounts.map((account) => account.name);
  expect([await found("A_"), await found("\\"), await found("%")]).toEqual([["a_b"], ["a\\b"], ["100%"]]);
});

test("waits keep their order when a row is rewritten", async () => {
  await call(sceneId, [irene]);
  await call(sceneId, [tomas]);
  const waiting = async () => (await pageAs(gm, sceneId)).turns.waiting;
  const before = await waiting();
  const first = await db().call.findFirstOrThrow({ where: { sceneId }, orderBy: { seq: "asc" } });
  await lockCampaign(campaignId, async (tx) => {
    for (const closed of [true, false]) await tx.call.update({ where: { id: first.id }, data: { closed } });
  });
  expect(before.length).toBeGreaterThan(1);
  expect(await waiting()).toEqual(before);
});
