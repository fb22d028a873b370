import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { getSuspension } from "@/lib/server/accounts/suspension";
import { removeMember } from "@/lib/server/campaigns/members";
import { updateCharacter } from "@/lib/server/characters/commands";
import { BATCH } from "@/lib/server/downloads/batches";
import { readDownload } from "@/lib/server/downloads/download";
import { draftInput, saveDraft } from "@/lib/server/drafts/drafts";
import { readImage } from "@/lib/server/images/read";
import { actOnAccount } from "@/lib/server/moderation/accounts";
import { takeDown } from "@/lib/server/moderation/take-down";
import { editNote } from "@/lib/server/posts/edit-note";
import { addPrivateNote } from "@/lib/server/posts/private-notes";
import { admin, ana, bruno, gm, guest, makePerson, reader } from "@/lib/server/testing/cast";
import { setSheet } from "@/lib/server/testing/game";
import { upload } from "@/lib/server/testing/moderation";
import { answer, call, edit, postAs, roll, rollAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { changeSettings, makeCharacter, makeTable, seat } from "@/lib/server/testing/table";
import { unzip } from "@/lib/server/testing/unzip";
import { translatorFor } from "@/messages";
import { downloadOwnData } from "./download";

async function dataOf(viewer) {
  const files = await unzip(await buffer(readDownload(await downloadOwnData(viewer, translatorFor("en")))));
  const file = (ending) => [...files].find(([name]) => name.endsWith(ending))[1];
  const text = [...files].flat().join("\n");
  return { file, json: (ending) => JSON.parse(file(ending)), has: (words) => words.filter((w) => text.includes(w)) };
}

test("it holds all that a player wrote, as typed, and nothing of anyone else's", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ title: "../La Señal: 1/2" });
  const image = await upload(ana, campaignId);
  const rollId = await roll(ana, sceneId, { reason: "My roll" });
  const postId = await write(ana, sceneId, "—¿Quién? <b>*first*</b>", { notes: "My notes" });
  await edit(ana, postId, "My second");
  await addPrivateNote(ana, postId, { text: "My murmur", audience: [] });
  const [note] = (await postAs(ana, postId)).privateNotes;
  await editNote(ana, postId, { noteId: note.id, revision: 1, text: "My whisper" });
  await addPrivateNote(gm, postId, { text: "GM's whisper", audience: [] });
  await roll(gm, sceneId, { reason: "GM's roll", hidden: true, postId, characterId: irene });
  await answer(ana, sceneId, await call(sceneId, [irene], { difficulty: 765432, secretDifficulty: true }));
  await write(bruno, sceneId, "Bruno's post");
  await makeCharacter(gm, campaignId, "GM's villain", { npc: true });
  await updateCharacter(ana, irene, { name: "Irene", description: "My description" });
  await takeDown(admin, { kind: "description", subject: irene, reason: "No" });
  await takeDown(admin, { kind: "post", subject: postId, reason: "No" });
  const draft = { key: "k", text: "My draft", notes: "", speaker: "none", alias: "", audience: [], privateNotes: [] };
  await saveDraft(ana, sceneId, draftInput.parse(draft), null);

  const mine = [
    "—¿Quién? <b>*first*</b>",
    "My notes",
    "My second",
    "My murmur",
    "My whisper",
    "My description",
    "My draft",
  ];
  const gms = ["GM's whisper", "GM's roll", "GM's villain"];
  const all = [...mine, ...gms, "765432", "Bruno's post", "argon2"];
  const data = await dataOf(ana);
  expect(data.has(all)).toEqual(mine);
  expect(data.file(`campaigns/la-senal-1-2-${campaignId}/images/${image.id}.webp`)).toEqual(
    Buffer.from(await readImage(ana, image.id)),
  );
  expect(data.json("rolls.json")).toMatchObject([
    { reason: "My roll", formula: "1d20", faces: (await rollAs(ana, rollId)).rolled.faces },
    { reason: "Notice", difficulty: null },
  ]);
  expect(data.json("characters.json")).toMatchObject([{ name: "Irene", sheet: {}, savedSheets: [{}] }]);
  expect((await dataOf(gm)).has(all)).toEqual(gms);
  expect(await refusal(downloadOwnData(guest, translatorFor("en")))).toBe("unauthenticated signInRequired");
});

test("someone who was removed keeps their own words, and learns nothing of what came after", async () => {
  const { campaignId, sceneId, tomas } = await makeTable({ visibility: "private" });
  await roll(bruno, sceneId, { reason: "Old roll" });
  await write(bruno, sceneId, "Old secret", { audience: [] });
  await removeMember(gm, campaignId, bruno.id);
  await changeSettings(campaignId, { title: "New title" });
  await updateCharacter(gm, tomas, { name: "New name", description: "New description" });
  await setSheet(tomas, { physique: 29 });
  const words = ["Old roll", "Old secret", "New title", "New name", "New description", '"physique": 29'];
  expect((await dataOf(bruno)).has(words)).toEqual(["Old roll", "Old secret"]);
  await seat(campaignId, bruno, "player");
  expect((await dataOf(bruno)).has(words)).toEqual(words);
});

test("someone who is suspended keeps their own words, and sees no more than an outsider", async () => {
  const { campaignId, sceneId } = await makeTable({ visibility: "private", title: "Hidden title" });
  const person = await makePerson("Sergio");
  await seat(campaignId, person, "gm");
  await write(person, sceneId, "Own secret", { audience: [] });
  const words = ["Own secret", "Hidden title", "Irene"];
  await actOnAccount(admin, person.id, { act: "suspend", reason: "Spam" });
  expect(await getSuspension(person.id)).toEqual({ person, reason: "Spam" });
  expect((await dataOf(person)).has(words)).toEqual(["Own secret"]);
  await actOnAccount(admin, person.id, { act: "reinstate", reason: "A mistake" });
  expect(await getSuspension(person.id)).toBeNull();
  expect((await dataOf(person)).has(words)).toEqual(["Own secret", "Hidden title"]);
});

test("more posts than a batch come once each, in order", async () => {
  const { campaignId, sceneId } = await makeTable();
  await seat(campaignId, reader, "player");
  const texts = Array.from({ length: BATCH + 1 }, (_, index) => `Post ${index}.`);
  for (const text of texts) await write(reader, sceneId, text);
  expect(String((await dataOf(reader)).file(`${campaignId}/posts.md`)).match(/Post \d+\./g)).toEqual(texts);
}, 60_000);
