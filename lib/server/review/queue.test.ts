import { beforeEach, expect, test } from "vitest";
import { removeMember } from "@/lib/server/campaigns/members";
import { db, writeCampaign } from "@/lib/server/db/client";
import { deletePost } from "@/lib/server/posts/revise";
import { newId } from "@/lib/server/site/random";
import { ana, bruno, gm, makePerson } from "@/lib/server/testing/cast";
import { answer, call, edit, judgePost, judgeRoll, roll, write } from "@/lib/server/testing/play";
import { makeTable, seat } from "@/lib/server/testing/table";
import { countQueue, getQueue } from "./queue";

// A queue spans campaigns, so each test reads that of a second GM of its own.
let judge;
beforeEach(async () => void (judge = await makePerson(newId())));

async function judgedTable() {
  const table = await makeTable();
  await seat(table.campaignId, judge, "gm");
  return table;
}

const queued = async () => (await getQueue(judge)).map(({ items }) => items.map(({ id }) => id));

test("a roll waits from when it is drawn until it is judged: unposted, posted or deleted", async () => {
  const { sceneId } = await judgedTable();
  const rollId = await roll(ana, sceneId);
  expect(await queued()).toEqual([[rollId]]);
  const postId = await write(ana, sceneId);
  expect(await queued()).toEqual([[postId]]);
  await deletePost(ana, postId);
  expect(await getQueue(judge)).toMatchObject([{ items: [{ id: rollId, postDeleted: true }] }]);
  expect(await countQueue(judge)).toBe(1);
  await judgeRoll(rollId, "approve");
  expect([await queued(), await countQueue(judge)]).toEqual([[], 0]);
});

test("it spans the GM's campaigns, with each player's unjudged rolls side by side", async () => {
  const [one, other] = [await judgedTable(), await judgedTable()];
  await roll(ana, (await makeTable()).sceneId);
  const first = await roll(ana, one.sceneId);
  const brunos = await roll(bruno, one.sceneId);
  const second = await roll(ana, one.sceneId, { audience: [] });
  const elsewhere = await roll(ana, other.sceneId);
  expect(await queued()).toEqual([[first, second], [brunos], [elsewhere]]);
  expect(await countQueue(judge)).toBe(4);
  expect([await getQueue(ana), await countQueue(ana)]).toEqual([[], null]);
  await removeMember(gm, one.campaignId, judge.id);
  expect(await queued()).toEqual([[elsewhere]]);
});

test("plain posts, answers to calls and GMs' rolls never enter it", async () => {
  const { sceneId, irene } = await judgedTable();
  await answer(ana, sceneId, await call(sceneId, [irene]));
  await roll(gm, sceneId);
  await edit(ana, await write(ana, sceneId), "Another text.");
  expect(await queued()).toEqual([]);
});

test("a returned post waits on its author, and any rewrite comes back", async () => {
  const { sceneId } = await judgedTable();
  await roll(ana, sceneId);
  const postId = await write(ana, sceneId);
  const counts = [];
  for (const step of [
    () => judgePost(postId, "return", { reason: "Again" }),
    () => edit(ana, postId, "Second try."),
    () => judgePost(postId, "approve"),
    () => edit(ana, postId, "Third try."),
  ]) {
    await step();
    counts.push(await countQueue(judge));
  }
  expect(counts).toEqual([0, 1, 0, 1]);
});

test("with over a thousand posts waiting, it shows the oldest and counts them all", async () => {
  const { campaignId, sceneId } = await judgedTable();
  const post = await db().post.findUniqueOrThrow({ where: { id: await write(ana, sceneId) } });
  const data = Array.from({ length: 1100 }, (_, n) => {
    const id = newId();
    return { ...post, id, key: id, seq: post.seq + 1 + n, held: true, createdAt: new Date(+post.createdAt + n) };
  });
  await writeCampaign(campaignId, (tx) => tx.post.createMany({ data }));
  expect(await queued()).toEqual([data.slice(0, 100).map(({ id }) => id)]);
  expect(await countQueue(judge)).toBe(1100);
});
