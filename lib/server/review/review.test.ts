import { expect, test } from "vitest";
import { exportLedger } from "@/lib/server/ledger/export";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { getHistory } from "@/lib/server/posts/history";
import { deletePost } from "@/lib/server/posts/revise";
import { admin, ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { edit, judgePost, judgeRoll, postAs, roll, rollAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeTable } from "@/lib/server/testing/table";

/** A post whose roll succeeds whatever the die shows. */
async function narrated() {
  const table = await makeTable({ system: "freeform" });
  const rollId = await roll(ana, table.sceneId, { formula: "1d4+10", difficulty: 11 });
  return { ...table, rollId, postId: await write(ana, table.sceneId, "I reach the top.") };
}

const toldOf = async (id) =>
  (await listNotifications(ana)).filter(({ subject }) => subject.id === id).map(({ kind }) => kind);

test("a self-narrated post appears at once as pending, and one approval judges it with its rolls", async () => {
  const { postId } = await narrated();
  expect(await postAs(guest, postId)).toMatchObject({ status: "pending", rolls: [{ status: "pending" }] });
  await Promise.all([1, 2].map(() => judgePost(postId, "approve")));
  expect(await postAs(guest, postId)).toMatchObject({
    status: "approved",
    revision: 1,
    rolls: [{ status: "approved" }],
  });
  expect(await toldOf(postId)).toEqual(["approved"]);
});

test("an amendment recomputes the outcome on the same dice, in a new entry, and says why", async () => {
  const { campaignId, postId, rollId } = await narrated();
  const { rolled, results } = await rollAs(guest, rollId);
  const { entries } = await exportLedger(guest, campaignId);
  expect(results[0].outcome).toBe("success");
  await judgePost(postId, "amend", { reason: "It is wet", text: "I slip.", rolls: [{ id: rollId, difficulty: 20 }] });
  expect(await postAs(guest, postId)).toMatchObject({
    status: "amended",
    revision: 2,
    html: "<p>I slip.</p>",
    rolls: [{ rolled, difficulty: 20, results: [{ total: results[0].total, outcome: "failure" }] }],
  });
  expect((await getHistory(guest, postId))[1]).toMatchObject({
    editorName: "Gloria",
    reason: "It is wet",
    rolls: [{ amendment: { before: { difficulty: 11 }, after: { difficulty: 20 } } }],
  });
  expect((await exportLedger(guest, campaignId)).entries.slice(0, -1)).toEqual(entries);
  expect(await toldOf(postId)).toEqual(["amended"]);
  await expectSoundLedger(campaignId);
});

test("a modifier replaces the one before it, and a void roll keeps its dice and has no outcome", async () => {
  const { campaignId, postId, rollId } = await narrated();
  const { rolled, results } = await rollAs(guest, rollId);
  await judgeRoll(rollId, "amend", { modifier: 5, reason: "Rope" });
  await judgeRoll(rollId, "amend", { modifier: -4, reason: "Rain" });
  expect((await rollAs(guest, rollId)).results).toMatchObject([{ total: results[0].total - 4, outcome: "failure" }]);
  await judgeRoll(rollId, "amend", { void: true, reason: "No need" });
  expect(await rollAs(guest, rollId)).toMatchObject({ rolled, status: "void", results: [{ outcome: null }] });
  expect(await postAs(guest, postId)).toMatchObject({ status: "amended", revision: 4 });
  await expectSoundLedger(campaignId);
});

test("a GM can amend any roll, their own too", async () => {
  const { campaignId, sceneId } = await makeTable();
  const id = await roll(gm, sceneId, { formula: "3x1d20" });
  await judgeRoll(id, "amend", { difficulty: 10, reason: "Forgot" });
  expect(await rollAs(guest, id)).toMatchObject({ status: "amended", difficulty: 10 });
  await expectSoundLedger(campaignId);
});

test("a returned post stays visible and marked, its note is private, and its dice stay", async () => {
  const { postId, rollId } = await narrated();
  const { rolled } = await rollAs(guest, rollId);
  await judgePost(postId, "return", { reason: "Too easy" });
  expect(await postAs(ana, postId)).toMatchObject({ status: "returned", returnNote: "Too easy" });
  expect(await postAs(bruno, postId)).toMatchObject({ status: "returned", html: "<p>I reach the top.</p>" });
  expect(JSON.stringify([await postAs(bruno, postId), await getHistory(bruno, postId)])).not.toContain("Too easy");
  expect(await toldOf(postId)).toEqual(["returned"]);
  await edit(ana, postId, "I barely reach the top.");
  expect(await postAs(ana, postId)).toMatchObject({ status: "pending", returnNote: null, rolls: [{ rolled }] });
});

test("an edit after a verdict makes the text pending again, and amended numbers stand", async () => {
  const { postId, rollId } = await narrated();
  await judgePost(postId, "amend", { reason: "It is wet", rolls: [{ id: rollId, difficulty: 20 }] });
  await edit(ana, postId, "I fly.");
  expect(await postAs(guest, postId)).toMatchObject({
    status: "pending",
    rolls: [{ difficulty: 20, status: "amended" }],
  });
  await judgePost(postId, "approve");
  expect(await postAs(guest, postId)).toMatchObject({ status: "approved", rolls: [{ difficulty: 20 }] });
});

test("a verdict on a stale revision or a deleted post is refused", async () => {
  const { postId, rollId } = await narrated();
  await edit(ana, postId, "I fly.");
  for (const [verdict, more] of [["approve"], ["return"], ["amend", { rolls: [{ id: rollId, void: true }] }]]) {
    const stale = judgePost(postId, verdict, { revision: 1, reason: "No", ...more });
    expect(await refusal(stale)).toBe("conflict staleRevision");
  }
  await deletePost(ana, postId);
  expect(await refusal(judgePost(postId, "approve"))).toBe("conflict postDeleted");
  expect((await rollAs(gm, rollId)).status).toBe("pending");
});

test("a refused verdict changes nothing", async () => {
  const { sceneId, postId, rollId } = await narrated();
  const rolls = [rollId, await roll(bruno, sceneId)].map((id) => ({ id, void: true }));
  const before = await postAs(gm, postId);
  for (const judge of [ana, admin]) {
    expect(await refusal(judgePost(postId, "approve", {}, judge))).toBe("forbidden gmOnly");
    expect(await refusal(judgeRoll(rollId, "approve", {}, judge))).toBe("forbidden gmOnly");
  }
  expect(await refusal(judgePost(postId, "amend", { text: "No." }))).toBe("invalid reasonRequired");
  expect(await refusal(judgePost(postId, "return", { reason: " " }))).toBe("invalid reasonRequired");
  expect(await refusal(judgeRoll(rollId, "amend", { void: true }))).toBe("invalid reasonRequired");
  expect(await refusal(judgePost(postId, "amend", { reason: "Hm" }))).toBe("invalid nothingChanged");
  expect(await refusal(judgePost(postId, "approve", { text: "No." }))).toBe("invalid changesNeedAmend");
  expect(await refusal(judgePost(postId, "amend", { reason: "Hm", text: "No.", rolls }))).toBe("invalid rollNotOnPost");
  expect(await postAs(gm, postId)).toEqual(before);
});
