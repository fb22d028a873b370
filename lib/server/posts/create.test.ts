import { expect, test } from "vitest";
import { updateScene } from "@/lib/server/scenes/commands";
import { admin, ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { postAs, threadAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";

const EVERYBODY = [gm, ana, bruno, reader, outsider, admin, guest];

test("one key sent many times at once posts once, and returns the original even after the scene closes", async () => {
  const { sceneId } = await makeTable();
  const send = () => write(ana, sceneId, "Once", { key: "k" });
  const ids = await Promise.all(Array.from({ length: 10 }, send));
  await updateScene(gm, sceneId, { closed: true });
  expect([...new Set([...ids, await send()])]).toEqual(await threadAs(gm, sceneId));
  expect(await postAs(guest, ids[0])).toMatchObject({ status: "posted", revision: 1, html: "<p>Once</p>" });
});

test("a key is an author's in a scene, and refuses another request", async () => {
  const { campaignId, sceneId } = await makeTable();
  await write(ana, sceneId, "One", { key: "k" });
  expect(await refusal(write(ana, sceneId, "Two", { key: "k" }))).toBe("conflict keyReused");
  expect(await refusal(write(ana, sceneId, "One", { key: "k", audience: [] }))).toBe("conflict keyReused");
  expect(await refusal(write(bruno, sceneId, "Two", { key: "k" }))).toBe("accepted");
  expect(await refusal(write(ana, await makeScene(campaignId), "Two", { key: "k" }))).toBe("accepted");
});

test("a post is seen by its audience, its author and the GMs", async () => {
  const { sceneId, tomas } = await makeTable();
  for (const [audience, viewers] of [
    ["everyone", EVERYBODY],
    [[tomas], [gm, ana, bruno]],
    [[], [gm, ana]],
  ]) {
    const id = await write(ana, sceneId, "Psst", { audience });
    expect(await whoFinds(EVERYBODY, (viewer) => postAs(viewer, id))).toEqual(viewers);
  }
});

test("a refused post stores nothing, and an unknown recipient refuses it whole", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const npc = await makeCharacter(gm, campaignId, "Spy", { npc: true });
  const foreign = (await makeTable()).irene;
  for (const stranger of ["nobody", "everyone", "\ud800", npc, foreign, irene.toUpperCase()]) {
    expect(await refusal(write(gm, sceneId, "Psst", { audience: [irene, stranger] }))).toBe("invalid unknownRecipient");
  }
  expect(await refusal(write(gm, sceneId, "Psst", { audience: undefined }))).toBe("invalid audienceRequired");
  expect(await refusal(write(gm, sceneId, " \n"))).toBe("invalid emptyPost");
  expect(await refusal(write(gm, sceneId, "x".repeat(50_001)))).toBe("invalid textTooLong");
  expect(await refusal(write(gm, sceneId, "[private=Irene]Psst[/private]"))).toBe("invalid privateMarkup");
  expect(await threadAs(gm, sceneId)).toEqual([]);
});

test("players speak as their own characters, and the GM as narrator, an NPC or a one-off name", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const npc = await makeCharacter(gm, campaignId, "Spy", { npc: true });
  const speaker = async (author, as) => (await postAs(guest, await write(author, sceneId, "Hello", as))).speaker;
  expect(await refusal(speaker(ana, { characterId: npc }))).toBe("invalid unknownCharacter");
  expect(await refusal(speaker(ana, { characterId: "\ud800" }))).toBe("invalid unknownCharacter");
  expect(await refusal(speaker(bruno, { characterId: irene }))).toBe("forbidden notYourCharacter");
  expect(await refusal(speaker(ana, { alias: "The King" }))).toBe("forbidden gmOnly");
  expect(await speaker(ana, { characterId: irene })).toMatchObject({ kind: "character", name: "Irene" });
  expect(await speaker(ana, {})).toEqual({ kind: "person", name: "Ana" });
  expect(await speaker(gm, {})).toEqual({ kind: "narrator" });
  expect(await speaker(gm, { characterId: npc })).toMatchObject({ kind: "character", name: "Spy" });
  expect(await speaker(gm, { alias: "A beggar" })).toEqual({ kind: "alias", name: "A beggar" });
});

test("game notes are Markdown, kept apart from the story", async () => {
  const { sceneId } = await makeTable();
  const post = await postAs(guest, await write(ana, sceneId, "I wait.", { notes: "- back on Monday" }));
  expect(post.html).toBe("<p>I wait.</p>");
  expect(post.notesHtml).toContain("<li>back on Monday");
});
