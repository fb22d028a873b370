import { describe, expect, test } from "vitest";
import { deletePost } from "@/lib/server/posts/revise";
import { moveScene, updateScene } from "@/lib/server/scenes/commands";
import { ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { roll, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { changeSettings, makeScene, makeTable } from "@/lib/server/testing/table";
import { keepPlace } from "./bookmarks";
import { getBookContents } from "./contents";
import { getBookPage, PASSAGES_PER_PAGE } from "./page";

const ids = (rows) => rows.map(({ id }) => id);

describe("the contents", () => {
  test("are the story scenes that have something for the reader, in the GM's order and numbered without gaps", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    await write(gm, sceneId);
    await write(gm, await makeScene(campaignId, { title: "Cast", cast: [irene] }));
    await write(gm, await makeScene(campaignId, { title: "Whisper" }), "Psst", { audience: [irene] });
    await write(gm, await makeScene(campaignId, { title: "Chat", kind: "offtopic" }));
    await write(gm, await makeScene(campaignId, { title: "Notes" }), "", { notes: "Soon" });
    const last = await makeScene(campaignId, { title: "Last" });
    await write(gm, last);
    const titles = async (viewer) =>
      (await getBookContents(viewer, campaignId)).chapters.map((one) => `${one.number} ${one.title}`);

    expect(await titles(ana)).toEqual(["1 The quay", "2 Cast", "3 Whisper", "4 Last"]);
    expect(await titles(bruno)).toEqual(["1 The quay", "2 Last"]);
    await moveScene(gm, sceneId, "down");
    expect((await titles(ana)).slice(0, 2)).toEqual(["1 Cast", "2 The quay"]);
  });

  test("name the GMs and the players, but no reader", async () => {
    expect((await getBookContents(guest, (await makeTable()).campaignId)).authors).toEqual(["Gloria", "Ana", "Bruno"]);
  });

  test("of a private campaign are for its members", async () => {
    const { campaignId } = await makeTable({ visibility: "private" });
    expect(await whoFinds([reader, outsider, guest], (viewer) => getBookContents(viewer, campaignId))).toEqual([
      reader,
    ]);
  });
});

describe("a page", () => {
  test("leads on and back through a chapter, whatever is hidden in between, and then to the next", async () => {
    const { campaignId, sceneId } = await makeTable();
    const posts = [];
    while (posts.length <= PASSAGES_PER_PAGE) {
      await write(gm, sceneId, "Hidden", { audience: [] });
      posts.push(await write(gm, sceneId));
    }
    await write(gm, sceneId, "Hidden", { audience: [] });
    const nextScene = await makeScene(campaignId);
    await write(gm, nextScene);

    const first = await getBookPage(guest, campaignId, { scene: sceneId });
    expect(ids(first.passages)).toEqual(posts.slice(0, -1));
    expect(first).toMatchObject({ previousId: null, nextId: posts.at(-1), previousChapter: null });
    const second = await getBookPage(guest, campaignId, { from: first.nextId });
    expect(second).toMatchObject({ previousId: posts[0], nextId: null, nextChapter: { id: nextScene } });
    expect(await getBookPage(guest, campaignId, { from: second.previousId })).toEqual(first);
  });

  test("is the same for a hidden post, a missing one and one of another campaign", async () => {
    const { campaignId, sceneId } = await makeTable();
    await write(gm, sceneId);
    const others = [
      await write(gm, sceneId, "Hidden", { audience: [] }),
      "none",
      await write(gm, (await makeTable()).sceneId),
    ];
    for (const from of others) expect(await getBookPage(ana, campaignId, { from })).toBeNull();
  });

  test("names a speaker when the voice changes", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    await write(gm, sceneId);
    for (const text of ["One", "Two"]) await write(ana, sceneId, text, { characterId: irene });
    await write(gm, sceneId);
    const { passages } = await getBookPage(guest, campaignId, { scene: sceneId });
    expect(passages.map(({ continues }) => continues)).toEqual([true, false, true, false]);
  });

  test("has dice and notes only when asked, and then every roll in sight, once", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    const opening = await roll(gm, sceneId);
    const own = await roll(ana, sceneId);
    await write(ana, sceneId, "I climb.", { notes: "Slowly" });
    await roll(gm, sceneId, { hidden: true });
    await write(gm, sceneId, "Psst", { audience: [irene] });
    const orphan = await roll(bruno, sceneId);
    await deletePost(bruno, await write(bruno, sceneId));
    await write(ana, sceneId, "", { notes: "Away today" });

    const plain = await getBookPage(guest, campaignId, { scene: sceneId });
    expect(plain.passages).toMatchObject([{ html: "<p>I climb.</p>", notesHtml: "", rolls: [] }]);
    const { passages } = await getBookPage(guest, campaignId, { scene: sceneId, withNotes: true });
    expect(passages.map(({ notesHtml, rolls }) => [notesHtml, ids(rolls)])).toEqual([
      ["<p>Slowly</p>", [opening, own, orphan]],
      ["<p>Away today</p>", []],
    ]);
  });

  test("leaves out a held post, even for its author", async () => {
    const { campaignId, sceneId } = await makeTable();
    await changeSettings(campaignId, { holdPosts: true });
    const open = await write(gm, sceneId);
    await roll(ana, sceneId);
    await write(ana, sceneId);
    expect(ids((await getBookPage(ana, campaignId, { scene: sceneId })).passages)).toEqual([open]);
  });
});

describe("a bookmark", () => {
  test("is one person's, and outlives its post", async () => {
    const { campaignId, sceneId } = await makeTable();
    const [first, second] = [await write(gm, sceneId), await write(gm, sceneId)];
    await keepPlace(outsider, first);
    await keepPlace(outsider, second);
    await deletePost(gm, second);
    expect((await getBookContents(outsider, campaignId)).place).toEqual({ sceneId, postId: second });
    expect((await getBookContents(ana, campaignId)).place).toBeNull();
    expect(ids((await getBookPage(outsider, campaignId, { from: second })).passages)).toEqual([first]);
  });

  test("goes only where its owner can see, and says nothing once they cannot", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    const postId = await write(gm, sceneId);
    await keepPlace(bruno, postId);
    await updateScene(gm, sceneId, { cast: [irene] });
    expect((await getBookContents(bruno, campaignId)).place).toBeNull();
    expect(await refusal(keepPlace(bruno, postId))).toBe("missing");
  });
});
