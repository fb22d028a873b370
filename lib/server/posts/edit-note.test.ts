import { expect, test } from "vitest";
import { writeSite } from "@/lib/server/db/client";
import { readImage } from "@/lib/server/images/read";
import { takeDown } from "@/lib/server/moderation/take-down";
import { listNotifications, markAllRead } from "@/lib/server/notifications/inbox";
import { eraseWriting } from "@/lib/server/own-data/erase-writing";
import { search, searchInput } from "@/lib/server/search/search";
import { admin, ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { upload } from "@/lib/server/testing/moderation";
import { postAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { storedRows } from "@/lib/server/testing/stored";
import { makeTable } from "@/lib/server/testing/table";
import { editNote } from "./edit-note";
import { earlierThan, getHistory } from "./history";
import { revealNote, revealPost } from "./reveal";
import { deletePost } from "./revise";
import { sealNoteRevision } from "./seal";
import { withdrawNote } from "./withdraw-note";

const { campaignId, sceneId, irene } = await makeTable();
const ALL = [gm, ana, bruno, guest];

/** The GM's note for Irene. */
async function noted(text, post = {}) {
  const id = await write(gm, sceneId, "Fog.", { privateNotes: [{ text, audience: [irene] }], ...post });
  const noteId = (await postAs(gm, id)).privateNotes[0].id;
  const history = (viewer, query = {}) => getHistory(viewer, id, { noteId, ...query });
  return {
    id,
    noteId,
    history,
    change: (text, revision = 1, by = gm) => editNote(by, id, { noteId, revision, text }),
    whoRead: (word) =>
      whoFinds(ALL, async (viewer) => JSON.stringify(await history(viewer).catch(() => [])).includes(word)),
  };
}

test("its author edits a note, and its recipient can see what changed", async () => {
  const { id, change, history, whoRead } = await noted("Go east");
  await change("Go west");
  expect((await postAs(ana, id)).privateNotes).toMatchObject([{ html: "<p>Go west</p>", revision: 2, canEdit: false }]);
  const [first, second] = await history(ana);
  expect([first.kind, second.kind]).toEqual(["written", "edited"]);
  expect(second.changes.text.slice(1)).toEqual([
    { kind: "removed", text: "east" },
    { kind: "added", text: "west" },
  ]);
  expect(await whoRead("east")).toEqual([gm, ana]);
  const found = async (q) => (await search(ana, campaignId, searchInput.parse({ q }))).results.length;
  expect([await found("east"), await found("west")]).toEqual([0, 1]);
});

test("to those it is revealed to later, the text that stands is the first", async () => {
  const image = await upload(gm, campaignId);
  const { id, noteId, change, history, whoRead } = await noted(`albatross ![A map](/images/${image.id})`);
  await change("Fit for all");
  await revealNote(gm, id, noteId, { audience: "everyone" });
  expect(await whoRead("albatross")).toEqual([gm, ana]);
  expect(await whoFinds(ALL, async (viewer) => (await refusal(readImage(viewer, image.id))) === "accepted")).toEqual([
    gm,
    ana,
  ]);
  expect((await postAs(bruno, id)).privateNotes[0].revision).toBe(1);
  expect(await history(bruno)).toMatchObject([{ number: 1, kind: "written", at: (await history(gm))[0].at }]);
});

test("a GM seals a secret that was edited out of a note, image and all", async () => {
  const image = await upload(gm, campaignId);
  const { id, noteId, change, history, whoRead } = await noted(`cormorant ![A map](/images/${image.id})`);
  await revealNote(gm, id, noteId, { audience: "everyone" });
  await change("Fit for all");
  const seals = async (viewer) => (await history(viewer)).map(({ sealed, canSeal }) => [sealed, canSeal].join());
  expect([await seals(gm), await seals(ana)]).toEqual([
    ["false,true", "false,false"],
    ["false,false", "false,false"],
  ]);
  expect(await refusal(sealNoteRevision(ana, id, noteId, 1))).toBe("forbidden gmOnly");
  expect(await refusal(sealNoteRevision(gm, id, noteId, 2))).toBe("conflict sealCurrent");
  expect(await whoRead("cormorant")).toEqual(ALL);

  await sealNoteRevision(gm, id, noteId, 1);
  expect(await whoRead("cormorant")).toEqual([gm]);
  expect(await refusal(readImage(ana, image.id))).toBe("missing");
  expect([await seals(gm), await seals(ana)]).toEqual([["true,false", "false,false"], ["false,false"]]);
});

test("a GM cannot reveal a note that a takedown keeps from them", async () => {
  const id = await write(ana, sceneId, "Fog", { privateNotes: [{ text: "dunlin", audience: [] }] });
  const noteId = (await postAs(gm, id)).privateNotes[0].id;
  await takeDown(admin, { kind: "post", subject: id, reason: "Rude" });
  expect(await refusal(revealNote(gm, id, noteId, { audience: "everyone" }))).toBe("missing");
});

test("an earlier text stays with those who could see its post", async () => {
  const { id, noteId, change, whoRead } = await noted("barnacle", { audience: [irene] });
  await revealNote(gm, id, noteId, { audience: "everyone" });
  await change("Fit for all");
  await revealPost(gm, id, { audience: "everyone", rolls: true });
  expect(await whoRead("barnacle")).toEqual([gm, ana]);
  expect(await whoRead("Fit for all")).toEqual(ALL);
});

test("withdrawing a note takes its earlier texts back for good", async () => {
  const { id, noteId, change, whoRead } = await noted("capstan");
  await change("Harmless");
  await withdrawNote(gm, id, noteId);
  await revealNote(gm, id, noteId, { audience: [irene] });
  expect(await whoRead("capstan")).toEqual([gm]);
});

test("an edit is refused if it is another's, empty, stale, too telling or on a deleted post", async () => {
  const { id, change, history } = await noted("One");
  const secret = await write(gm, sceneId, "Secret", { audience: [] });
  expect(await refusal(change("Two", 1, ana))).toBe("forbidden notYourNote");
  expect(await refusal(change("Two", 1, bruno))).toBe("missing");
  expect(await refusal(change(" "))).toBe("invalid required");
  expect(await refusal(change(`> [GM](/posts/${secret})\n> Secret`))).toBe("invalid quoteWidens");
  await Promise.all([change("Two"), change("Two")]);
  expect(await refusal(change("Three"))).toBe("conflict staleNote");
  await deletePost(gm, id);
  expect(await refusal(change("Three", 2))).toBe("conflict postDeleted");
  expect(await history(gm)).toHaveLength(2);
});

test("a recipient who has read a note hears once that its meaning changed, and not of a typo", async () => {
  const { id, change } = await noted("Take teh left door");
  const unread = async () =>
    (await listNotifications(ana, { only: "unread" })).filter(({ subject }) => subject.id === id);
  await markAllRead(ana);
  await change("Take the left door");
  expect(await unread()).toEqual([]);
  await change("Take the right door", 2);
  await change("Take the stairs", 3);
  expect(await unread()).toMatchObject([{ kind: "noted" }]);
});

test("a long history comes a page at a time", async () => {
  const { change, history } = await noted("1");
  for (let revision = 1; revision < 12; revision++) await change(String(revision + 1), revision);
  const latest = await history(ana);
  expect(latest[0].changes.text.map(({ text }) => text)).toEqual(["2", "3"]);
  expect((await history(ana, { before: earlierThan(latest) })).map(({ number }) => number)).toEqual([1, 2]);
});

test("erasing an account's writing takes its notes' earlier texts too", async () => {
  const id = await write(bruno, sceneId, "Hm", { privateNotes: [{ text: "davit", audience: [] }] });
  const [note] = (await postAs(bruno, id)).privateNotes;
  await editNote(bruno, id, { noteId: note.id, revision: 1, text: "Other" });
  await writeSite((tx) => eraseWriting(tx, bruno.id));
  expect(JSON.stringify(await storedRows())).not.toContain("davit");
});
