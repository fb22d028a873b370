import { expect, test } from "vitest";
import { exportLedger } from "@/lib/server/ledger/export";
import { deletePost } from "@/lib/server/posts/revise";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { edit, judgeRoll, postAs, roll, rollAs, threadAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, ledgerReport, makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";

const nonce = "a-nonce-of-enough-length";

const rollsOn = async (viewer, postId) => (await postAs(viewer, postId)).rolls.map(({ id }) => id);

test("a roll shows what the ledger proves", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const id = await roll(ana, sceneId, { formula: "1o3d10+9", difficulty: 15, characterId: irene });
  const card = await rollAs(guest, id);
  expect(card).toMatchObject({ name: "Irene", reason: "Climb", difficulty: 15, status: "pending" });
  const { rolls, problems } = await ledgerReport(guest, campaignId);
  expect(problems).toEqual([]);
  expect([...rolls.values()]).toMatchObject([{ status: "verified", rolled: card.rolled, results: card.results }]);
});

test("the same request again returns the same roll, and its nonce refuses any other in the campaign", async () => {
  const { campaignId, sceneId } = await makeTable();
  const id = await roll(ana, sceneId, { nonce });
  await deletePost(ana, await write(ana, sceneId));
  expect(await roll(ana, sceneId, { nonce })).toBe(id);
  for (const other of [
    () => roll(ana, sceneId, { nonce, reason: "Swim" }),
    () => roll(ana, sceneId, { nonce, difficulty: 5 }),
    () => roll(ana, sceneId, { nonce, formula: "1d20+1" }),
    () => roll(bruno, sceneId, { nonce }),
    async () => roll(ana, await makeScene(campaignId), { nonce }),
  ]) {
    expect(await refusal(other())).toBe("conflict nonceReused");
  }
  expect(await refusal(roll(ana, (await makeTable()).sceneId, { nonce }))).toBe("accepted");
});

test("a refused roll draws nothing", async () => {
  const { campaignId, sceneId, tomas } = await makeTable();
  for (const [request, outcome] of [
    [{ reason: " " }, "invalid required"],
    [{ formula: "1d20+" }, "invalid formulaUnfinished"],
    [{ audience: ["nobody"] }, "invalid unknownRecipient"],
    [{ characterId: tomas }, "forbidden notYourCharacter"],
    [{ hidden: true }, "forbidden gmOnly"],
    [{ difficulty: 9, secretDifficulty: true }, "forbidden gmOnly"],
    [{ postId: await write(ana, sceneId) }, "forbidden gmOnly"],
  ]) {
    expect(await refusal(roll(ana, sceneId, request))).toBe(outcome);
  }
  expect((await exportLedger(gm, campaignId)).entries).toHaveLength(1);
});

test("an account's unposted rolls are cards until they join its next post there, whatever the character", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const pilar = await makeCharacter(ana, campaignId, "Pilar");
  const own = [await roll(ana, sceneId, { characterId: irene }), await roll(ana, sceneId)];
  const anothers = await roll(bruno, sceneId);
  await roll(ana, await makeScene(campaignId));
  expect(await threadAs(guest, sceneId)).toEqual([...own, anothers]);
  const postId = await write(ana, sceneId, "I climb.", { characterId: pilar });
  expect(await threadAs(guest, sceneId)).toEqual([anothers, postId]);
  expect(await rollsOn(guest, postId)).toEqual(own);
  expect(await rollsOn(guest, await write(ana, sceneId))).toEqual([]);
});

test("neither an edit nor a deletion detaches a roll", async () => {
  const { sceneId } = await makeTable();
  const id = await roll(ana, sceneId);
  const card = await rollAs(guest, id);
  const postId = await write(ana, sceneId);
  await edit(ana, postId, "I never rolled.");
  await deletePost(ana, postId);
  expect((await postAs(guest, postId)).rolls).toEqual([card]);
  expect(await rollsOn(guest, await write(ana, sceneId))).toEqual([]);
});

test("to someone who cannot see its post, a roll stays a card of its own, unchanged", async () => {
  const { sceneId } = await makeTable();
  const id = await roll(ana, sceneId);
  const card = await rollAs(bruno, id);
  const later = await write(gm, sceneId);
  await write(ana, sceneId, "Psst", { audience: [] });
  expect(await threadAs(bruno, sceneId)).toEqual([id, later]);
  expect(await rollAs(bruno, id)).toEqual(card);
});

test("a post's status counts only the rolls that the viewer may see", async () => {
  const { sceneId } = await makeTable();
  const secret = await roll(ana, sceneId, { audience: [] });
  const postId = await write(ana, sceneId);
  expect((await postAs(ana, postId)).status).toBe("pending");
  const before = await postAs(bruno, postId);
  expect(before).toMatchObject({ status: "posted", rolls: [] });
  await judgeRoll(secret, "amend", { modifier: 1, reason: "Rope" });
  expect(await postAs(bruno, postId)).toEqual(before);
});

test("a secret roll that still waits does not show in the status of a post whose open roll is judged", async () => {
  const statuses = async (withSecret) => {
    const { sceneId } = await makeTable();
    const open = await roll(ana, sceneId);
    if (withSecret) await roll(ana, sceneId, { audience: [] });
    const postId = await write(ana, sceneId);
    await judgeRoll(open, "approve");
    const judged = (await postAs(bruno, postId)).status;
    await edit(ana, postId, "Another text.");
    return [judged, (await postAs(bruno, postId)).status];
  };
  expect(await statuses(false)).toEqual(["approved", "pending"]);
  expect(await statuses(true)).toEqual(["approved", "pending"]);
});

test("a GM's rolls need no approval, and go to the post or the absent player that they are for", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const attempt = await write(ana, sceneId, "I try the lock.", { characterId: irene });
  const declared = await roll(gm, sceneId, { postId: attempt });
  const forAbsent = await roll(gm, sceneId, { characterId: irene });
  const own = await roll(gm, sceneId);
  expect(await postAs(guest, await write(gm, sceneId))).toMatchObject({ status: "posted", rolls: [{ id: own }] });
  expect(await postAs(guest, await write(ana, sceneId))).toMatchObject({
    status: "posted",
    rolls: [{ id: forAbsent }],
  });
  expect(await postAs(guest, attempt)).toMatchObject({
    status: "posted",
    rolls: [{ id: declared, name: "Irene", rollerName: "Gloria", status: "stands" }],
  });
  await expectSoundLedger(campaignId);
});
