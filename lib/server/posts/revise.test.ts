import { expect, test } from "vitest";
import { updateScene } from "@/lib/server/scenes/commands";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { edit, judgePost, postAs, threadAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeScene, makeTable } from "@/lib/server/testing/table";
import { earlierThan, getHistory } from "./history";
import { getPost } from "./queries";
import { revealPost } from "./reveal";
import { deletePost, editPost } from "./revise";
import { sealRevision } from "./seal";

const { campaignId, sceneId, irene } = await makeTable();

const whoReads = (word, postId) =>
  whoFinds([gm, ana, bruno, guest], async (viewer) =>
    JSON.stringify([await getPost(viewer, postId), await getHistory(viewer, postId)]).includes(word),
  );

test("every revision is kept, and readers see what changed, who changed it and why", async () => {
  const id = await write(ana, sceneId, "I open the door.", { notes: "Brb" });
  await edit(ana, id, "I force the door.");
  await judgePost(id, "amend", { text: "I force the hatch.", reason: "No doors here" });
  const post = await postAs(guest, id);
  expect(post).toMatchObject({ revision: 3, html: "<p>I force the hatch.</p>", notesHtml: "<p>Brb</p>" });
  const history = await getHistory(guest, id);
  expect(history).toMatchObject([
    { number: 1, kind: "written", editorName: "Ana" },
    { number: 2, kind: "edited", editorName: "Ana" },
    { number: 3, kind: "amended", editorName: "Gloria", reason: "No doors here" },
  ]);
  expect(JSON.stringify(history[1].changes.text)).toMatch(/"open".*"force"/);
});

test("a long history comes in pages, each compared with the text before it, as typed or as read", async () => {
  const id = await write(ana, sceneId, "**Take 1**");
  for (let take = 2; take <= 12; take++) await edit(ana, id, `**Take ${take}**`);
  const latest = await getHistory(guest, id, { rendered: true });
  expect(latest.map(({ number }) => number)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(latest[0].changes.text).toEqual([
    { kind: "same", text: "Take ", look: { strong: true } },
    { kind: "removed", text: "2", look: { strong: true } },
    { kind: "added", text: "3", look: { strong: true } },
  ]);
  const first = await getHistory(guest, id, { before: earlierThan(latest) });
  expect(first).toMatchObject([{ changes: { text: [{ text: "**Take 1**" }] } }, { number: 2 }]);
  expect(earlierThan(first)).toBeNull();
});

test("only its author edits a post, and an edit that changes nothing is no revision", async () => {
  const id = await write(ana, sceneId, "Mine");
  for (const other of [bruno, gm]) expect(await refusal(edit(other, id, "Yours"))).toBe("forbidden notYourPost");
  await edit(ana, id, "Mine");
  expect(await postAs(ana, id)).toMatchObject({ revision: 1, hasHistory: false, status: "posted" });
});

test("of two edits of one revision, the second is stale", async () => {
  const id = await write(ana, sceneId);
  const outcomes = await Promise.all(["One", "Two"].map((text) => refusal(editPost(ana, id, { revision: 1, text }))));
  expect(outcomes.sort()).toEqual(["accepted", "conflict staleRevision"]);
  expect((await postAs(ana, id)).revision).toBe(2);
});

test("a GM can seal a replaced text, which is then its writer's and the GMs' alone", async () => {
  const id = await write(ana, sceneId, "First.");
  await edit(ana, id, "The password is albatross.");
  expect(await refusal(sealRevision(gm, id, 2))).toBe("conflict sealCurrent");
  await edit(ana, id, "Third.");
  expect(await whoReads("albatross", id)).toEqual([gm, ana, bruno, guest]);
  expect(await refusal(sealRevision(ana, id, 2))).toBe("forbidden gmOnly");
  for (const number of [0, 4, 1e30]) expect(await refusal(sealRevision(gm, id, number))).toBe("missing");
  await sealRevision(gm, id, 2);
  expect(await whoReads("albatross", id)).toEqual([gm, ana]);
  expect((await getHistory(guest, id)).map(({ sealed }) => sealed)).toEqual([false, true, false]);
});

test("a deleted post leaves a tombstone, and its revisions to its author and the GMs", async () => {
  const id = await write(ana, sceneId, "albatross", { notes: "albatross" });
  await edit(ana, id, "albatross again");
  expect(await refusal(deletePost(bruno, id))).toBe("forbidden notYourPost");
  await deletePost(ana, id);
  await deletePost(gm, id);
  expect(await threadAs(guest, sceneId)).toContain(id);
  expect(await postAs(guest, id)).toMatchObject({ status: "deleted", html: "", notesHtml: "", hasHistory: false });
  expect(await whoReads("albatross", id)).toEqual([gm, ana]);
  expect(await refusal(edit(ana, id, "Back"))).toBe("conflict postDeleted");
});

test.each([
  ["post", async () => [sceneId, []], (id) => revealPost(gm, id, { audience: "everyone", rolls: true })],
  [
    "scene",
    async () => [await makeScene(campaignId, { cast: [irene] }), "everyone"],
    (_, scene) => updateScene(gm, scene, { cast: "everyone" }),
  ],
])("widening a %s neither opens its old revisions nor hints at them", async (_, place, widen) => {
  const [scene, audience] = await place();
  const id = await write(ana, scene, "albatross", { audience });
  await judgePost(id, "amend", { text: "Nothing to see.", reason: "albatross is a secret" });
  await widen(id, scene);
  expect(await whoReads("albatross", id)).toEqual([gm, ana]);
  expect(await postAs(bruno, id)).toMatchObject({ revision: 1, hasHistory: false });
  expect(await getHistory(bruno, id)).toMatchObject([{ number: 1, kind: "written", editorName: "Ana" }]);
});
