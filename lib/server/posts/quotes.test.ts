import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { quoteText } from "@/lib/narration/quote";
import { writeSite } from "@/lib/server/db/client";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { edit, judgePost, postAs, roll, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { changeSettings, makeScene, makeTable } from "@/lib/server/testing/table";
import { editNote } from "./edit-note";
import { addPrivateNote } from "./private-notes";
import { revealNote, revealPost } from "./reveal";
import { editPost } from "./revise";

const WIDENS = "invalid quoteWidens";

const quoting = (postId) => `${quoteText({ postId, speaker: "Narrator", text: "Psst" })}Indeed.`;

const { campaignId, sceneId, irene, tomas } = await makeTable();
const text = quoting(await write(gm, sceneId, "Psst", { audience: [irene] }));

test.each([
  ["everyone", "everyone", WIDENS],
  ["one more", [irene, tomas], WIDENS],
  ["the same people", [irene], "accepted"],
  ["fewer", [], "accepted"],
])("quoting a secret to %s", async (_, audience, outcome) => {
  expect(await refusal(write(ana, sceneId, text, { audience }))).toBe(outcome);
});

test("no other way of writing carries a quotation further", async () => {
  const open = await write(ana, sceneId);
  const note = { text, audience: [tomas] };
  expect(await refusal(write(ana, sceneId, "Hm", { notes: text }))).toBe(WIDENS);
  expect(await refusal(write(ana, sceneId, "Hm", { privateNotes: [note] }))).toBe(WIDENS);
  expect(await refusal(addPrivateNote(ana, open, note))).toBe(WIDENS);
  expect(await refusal(edit(ana, open, text))).toBe(WIDENS);
  expect(await refusal(judgePost(open, "amend", { text, reason: "Context" }))).toBe(WIDENS);
  const reply = await write(ana, sceneId, text, { audience: [] });
  expect(await refusal(revealPost(gm, reply, { audience: "everyone", rolls: true }))).toBe(WIDENS);
});

test("an amendment cannot quote what the post's author may not see", async () => {
  const amend = async (author) =>
    refusal(judgePost(await write(author, sceneId, "Hm", { audience: [] }), "amend", { text, reason: "Context" }));
  expect(await amend(bruno)).toBe(WIDENS);
  expect(await amend(ana)).toBe("accepted");
});

test("a reply can go to the author of the secret that it quotes", async () => {
  const whisper = await write(bruno, sceneId, "Psst", { audience: [irene] });
  expect(await refusal(write(ana, sceneId, quoting(whisper), { audience: [tomas] }))).toBe("accepted");
});

test("a post stays within its scene's cast and its private campaign", async () => {
  const aside = await makeScene(campaignId, { cast: [irene] });
  const fromAside = quoting(await write(ana, aside));
  expect(await refusal(write(ana, sceneId, fromAside))).toBe(WIDENS);
  expect(await refusal(write(ana, aside, fromAside))).toBe("accepted");
  const closed = await makeTable({ visibility: "private" });
  expect(await refusal(write(ana, sceneId, quoting(await write(ana, closed.sceneId))))).toBe(WIDENS);
});

test("a quotation does not count on a cast, since opening the scene would publish it", async () => {
  const aside = await makeScene(campaignId, { cast: [irene] });
  const whisper = quoting(await write(gm, aside, "Psst", { audience: [irene] }));
  expect(await refusal(write(ana, aside, whisper))).toBe(WIDENS);
  expect(await refusal(write(ana, aside, whisper, { audience: [irene] }))).toBe("accepted");
});

test("a held post cannot be published by quoting it", async () => {
  const table = await makeTable();
  await changeSettings(table.campaignId, { holdPosts: true });
  await roll(ana, table.sceneId);
  const held = await write(ana, table.sceneId);
  expect(await refusal(write(ana, table.sceneId, quoting(held)))).toBe(WIDENS);
});

/** Each makes its checks before either writes, and then they write in this order. */
async function race(...commands) {
  const outcomes = [];
  await writeSite(async () => {
    for (const command of commands) {
      outcomes.push(refusal(command()));
      await setTimeout(300);
    }
  });
  return (await Promise.all(outcomes)).filter((outcome) => outcome === "accepted").length;
}

const WAYS = {
  edit: (id) => [
    () => editPost(ana, id, { revision: 1, text }),
    () => revealPost(gm, id, { audience: "everyone", rolls: false }),
  ],
  amendment: (id) => [
    () => judgePost(id, "amend", { reason: "Clearer", text }),
    () => revealPost(gm, id, { audience: "everyone", rolls: false }),
  ],
  "note's edit": (id, noteId) => [
    () => editNote(ana, id, { noteId, revision: 1, text }),
    () => revealNote(gm, id, noteId, { audience: "everyone" }),
  ],
};

test.each(Object.keys(WAYS))("a quotation's %s and a reveal at once do not both go through", async (way) => {
  for (const order of ["slice", "toReversed"]) {
    const id = await write(ana, sceneId, "Hm", {
      audience: [irene],
      privateNotes: [{ text: "Hm", audience: [irene] }],
    });
    const [note] = (await postAs(ana, id)).privateNotes;
    expect(await race(...WAYS[way](id, note.id)[order]()), order).toBe(1);
  }
});
