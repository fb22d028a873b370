import sharp from "sharp";
import { expect, test } from "vitest";
import { imageMarkup } from "@/lib/narration/image-markup";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { getCharacter } from "@/lib/server/characters/queries";
import { revealPost } from "@/lib/server/posts/reveal";
import { deletePost } from "@/lib/server/posts/revise";
import { sealRevision } from "@/lib/server/posts/seal";
import { ana, bruno, gm, guest, reader } from "@/lib/server/testing/cast";
import { edit, judgePost, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeScene, makeTable } from "@/lib/server/testing/table";
import { readImage } from "./read";
import { uploadImage } from "./upload";

const EVERYBODY = [gm, ana, bruno, guest];

const { campaignId, sceneId, irene } = await makeTable();
const create = { width: 8, height: 8, channels: 3, background: "teal" };
const file = new Blob([await sharp({ create }).png().toBuffer()]);

const whoSees = (id) => whoFinds(EVERYBODY, (viewer) => readImage(viewer, id));

async function upload(uploader) {
  const id = await uploadImage(uploader, campaignId, file);
  return { id, text: imageMarkup(id, "A map") };
}

test("an image is its uploader's alone until a post shows it", async () => {
  expect(await refusal(upload(reader))).toBe("forbidden notAPlayer");
  const { id, text } = await upload(ana);
  expect(await whoSees(id)).toEqual([ana]);
  const postId = await write(ana, sceneId, text);
  expect(await whoSees(id)).toEqual(EVERYBODY);
  await deletePost(ana, postId);
  expect(await whoSees(id)).toEqual([gm, ana]);
});

test.each([
  ["post", (text) => write(gm, sceneId, text, { audience: [irene] })],
  ["note", (text) => write(gm, sceneId, "Fog.", { privateNotes: [{ text, audience: [irene] }] })],
  ["scene", async (text) => write(gm, await makeScene(campaignId, { cast: [irene] }), text)],
])("an image in a secret %s is for its audience, whoever else names it", async (_, show) => {
  const { id, text } = await upload(gm);
  await show(text);
  await write(ana, sceneId, text);
  await write(bruno, sceneId, text);
  expect(await whoSees(id)).toEqual([gm, ana]);
});

test("revealing a post shows the image that it has, and not the one that it had", async () => {
  const [old, current] = [await upload(ana), await upload(ana)];
  const postId = await write(ana, sceneId, old.text, { audience: [] });
  await edit(ana, postId, current.text);
  await judgePost(postId, "amend", { text: `${current.text} Torn.`, reason: "It is torn" });
  await revealPost(gm, postId, { audience: "everyone", rolls: true });
  expect(await whoSees(old.id)).toEqual([gm, ana]);
  expect(await whoSees(current.id)).toEqual(EVERYBODY);
});

test("an image in a sealed revision is closed, and an edit cannot bring it back", async () => {
  const { id, text } = await upload(gm);
  const postId = await write(ana, sceneId);
  await judgePost(postId, "amend", { text, reason: "A map" });
  await judgePost(postId, "amend", { text: "No map.", reason: "The wrong one" });
  await sealRevision(gm, postId, 2);
  await edit(ana, postId, text);
  expect(await whoSees(id)).toEqual([gm]);
});

test("a portrait is as secret as its character", async () => {
  const portrait = async (npc) => {
    const id = await createCharacter(gm, campaignId, characterInput.parse({ name: "Spy", npc }), { portrait: file });
    return (await getCharacter(gm, id)).portraitId;
  };
  expect(await whoSees(await portrait(true))).toEqual([gm]);
  expect(await whoSees(await portrait(false))).toEqual(EVERYBODY);
});
