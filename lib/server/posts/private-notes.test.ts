import { expect, test } from "vitest";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { admin, ana, bruno, gm, guest, reader } from "@/lib/server/testing/cast";
import { pageAs, postAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable } from "@/lib/server/testing/table";
import { addPrivateNote } from "./private-notes";
import { revealNote } from "./reveal";
import { deletePost } from "./revise";
import { withdrawNote } from "./withdraw-note";

const { sceneId, irene, tomas } = await makeTable();

const whoReads = (word) =>
  whoFinds([gm, ana, bruno, reader, admin, guest], async (viewer) =>
    JSON.stringify(await pageAs(viewer, sceneId)).includes(word),
  );

test("each note on a public post has its own recipients", async () => {
  const privateNotes = [
    { text: "albatross", audience: [irene] },
    { text: "barnacle", audience: [tomas] },
    { text: "capstan", audience: [] },
  ];
  await write(gm, sceneId, "Fog.", { privateNotes });
  expect(await whoReads("albatross")).toEqual([gm, ana]);
  expect(await whoReads("barnacle")).toEqual([gm, bruno]);
  expect(await whoReads("capstan")).toEqual([gm]);
});

test("a GM's note on a player's post is not its author's to read, and leaves no trace for them", async () => {
  const id = await write(ana, sceneId);
  const before = await postAs(ana, id);
  await addPrivateNote(gm, id, { text: "davit", audience: [tomas] });
  expect(await whoReads("davit")).toEqual([gm, bruno]);
  expect(await postAs(ana, id)).toEqual(before);
});

test("its author withdraws a note: it leaves its recipient and their inbox, and is kept", async () => {
  const privateNotes = [
    { text: "keelson", audience: [irene, tomas] },
    { text: "lanyard", audience: [tomas] },
  ];
  const id = await write(gm, sceneId, "Fog.", { privateNotes });
  const [wrong, other] = (await postAs(gm, id)).privateNotes;
  expect(await refusal(withdrawNote(ana, id, wrong.id))).toBe("forbidden notYourNote");
  expect(await refusal(withdrawNote(ana, id, other.id))).toBe("missing");
  await withdrawNote(gm, id, wrong.id);
  expect(await whoReads("keelson")).toEqual([gm]);
  const told = async (viewer) => (await listNotifications(viewer)).some(({ subject }) => subject.id === id);
  expect(await whoFinds([ana, bruno], told)).toEqual([bruno]);

  await revealNote(gm, id, other.id, { audience: "everyone" });
  expect(await refusal(withdrawNote(gm, id, other.id))).toBe("conflict noteRevealed");
});

test("a double click leaves one note", async () => {
  const id = await write(ana, sceneId);
  await Promise.all([1, 2].map(() => addPrivateNote(ana, id, { text: "Once", audience: [] })));
  expect((await postAs(gm, id)).privateNotes).toHaveLength(1);
});

test("a note needs text, a post of one's own, and recipients who can see that post", async () => {
  const id = await write(ana, sceneId, "Psst", { audience: [] });
  const add = (text, audience) => refusal(addPrivateNote(gm, id, { text, audience }));
  expect(await add(" ", [])).toBe("invalid required");
  expect(await add("Hm", ["nobody"])).toBe("invalid unknownRecipient");
  expect(await add("Hm", [tomas])).toBe("invalid noteBeyondPost");
  expect(await add("Hm", [irene])).toBe("accepted");
  const others = addPrivateNote(bruno, await write(ana, sceneId), { text: "Hm", audience: [] });
  expect(await refusal(others)).toBe("forbidden notYourPost");
});

test("deleting a post withdraws its author's notes, but not the GM's", async () => {
  const id = await write(ana, sceneId, "Oops", { privateNotes: [{ text: "ensign", audience: [tomas] }] });
  await addPrivateNote(gm, id, { text: "fathom", audience: [tomas] });
  await deletePost(ana, id);
  expect(await whoReads("ensign")).toEqual([gm, ana]);
  expect(await whoReads("fathom")).toEqual([gm, bruno]);
});
