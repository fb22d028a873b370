import { expect, test } from "vitest";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { edit, postAs, roll, threadAs, visit, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeTable } from "@/lib/server/testing/table";
import { editNote } from "./edit-note";
import { revealNote, revealPost } from "./reveal";

const reveal = (id, audience, rolls = true) => revealPost(gm, id, { audience, rolls });
const unread = async (viewer, campaignId) => (await getCampaignOverview(viewer, campaignId)).scenes[0].unread;

test("a revealed post keeps its place, and is unread only for those who could not see it", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const ids = [
    await write(gm, sceneId),
    await write(gm, sceneId, "Psst", { audience: [irene] }),
    await write(gm, sceneId),
  ];
  for (const viewer of [ana, bruno]) await visit(viewer, sceneId);
  await reveal(ids[1], "everyone");
  expect(await threadAs(guest, sceneId)).toEqual(ids);
  expect([await unread(ana, campaignId), await unread(bruno, campaignId)]).toEqual([0, 1]);
  expect((await visit(bruno, sceneId)).unreadIds).toEqual([ids[1]]);
  expect(await unread(bruno, campaignId)).toBe(0);
});

test("only a GM reveals, and an audience only grows", async () => {
  const { sceneId, irene, tomas } = await makeTable();
  const id = await write(gm, sceneId, "Psst", { audience: [irene] });
  expect(await refusal(revealPost(ana, id, { audience: "everyone", rolls: true }))).toBe("forbidden gmOnly");
  expect(await refusal(reveal(id, ["nobody"]))).toBe("invalid unknownRecipient");
  await reveal(id, [tomas]);
  expect(await whoFinds([ana, bruno, guest], (viewer) => postAs(viewer, id))).toEqual([ana, bruno]);
});

test("a post's rolls are revealed with it if asked, but never its hidden rolls or its notes", async () => {
  const { campaignId, sceneId } = await makeTable();
  const secret = await roll(gm, sceneId, { audience: [] });
  await roll(gm, sceneId, { hidden: true });
  const id = await write(gm, sceneId, "Psst", { audience: [], privateNotes: [{ text: "Note", audience: [] }] });
  await reveal(id, "everyone", false);
  expect(await postAs(guest, id)).toMatchObject({ rolls: [], privateNotes: [] });
  await reveal(id, "everyone");
  expect(await postAs(guest, id)).toMatchObject({ rolls: [{ id: secret }], privateNotes: [] });
  await expectSoundLedger(campaignId);
});

test("a revealed note makes its post unread for its new readers", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const id = await write(gm, sceneId, "Fog.", { privateNotes: [{ text: "Psst", audience: [irene] }] });
  for (const viewer of [ana, bruno]) await visit(viewer, sceneId);
  const [note] = (await postAs(gm, id)).privateNotes;
  await revealNote(gm, id, note.id, { audience: [tomas] });
  const readers = await whoFinds([ana, bruno, guest], async (viewer) => (await postAs(viewer, id)).privateNotes[0]);
  expect(readers).toEqual([ana, bruno]);
  expect([await unread(ana, campaignId), await unread(bruno, campaignId)]).toEqual([0, 1]);
});

test("a post or a note that was edited after the GM read it is not revealed", async () => {
  const { sceneId } = await makeTable();
  const id = await write(ana, sceneId, "I wait.", { audience: [], privateNotes: [{ text: "Idly", audience: [] }] });
  const noteId = (await postAs(gm, id)).privateNotes[0].id;
  await edit(ana, id, "I am the spy.");
  await editNote(ana, id, { noteId, revision: 1, text: "For the duke" });
  const revealBoth = async (revision) => [
    await refusal(revealPost(gm, id, { audience: "everyone", revision, rolls: true })),
    await refusal(revealNote(gm, id, noteId, { audience: "everyone", revision })),
  ];
  expect(await revealBoth(1)).toEqual(["conflict staleRevision", "conflict staleNote"]);
  expect(await whoFinds([bruno, guest], (viewer) => postAs(viewer, id))).toEqual([]);
  expect(await revealBoth(2)).toEqual(["accepted", "accepted"]);
});
