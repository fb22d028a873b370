import fc from "fast-check";
import { expect, test } from "vitest";
import { db, writeCampaign } from "@/lib/server/db/client";
import { findStaleCampaign } from "@/lib/server/db/text-index";
import { parseInput } from "@/lib/server/input";
import { postRevealInput } from "@/lib/server/posts/inputs";
import { revealPost } from "@/lib/server/posts/reveal";
import { deletePost } from "@/lib/server/posts/revise";
import { newId } from "@/lib/server/site/random";
import { admin, ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { edit, judgePost, roll, write } from "@/lib/server/testing/play";
import { changeSettings, makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { searchChore } from "./chore";
import { RESULTS_PER_PAGE, search, searchInput } from "./search";

const EVERYBODY = [gm, ana, bruno, reader, outsider, admin, guest];

async function searchable(campaign = {}) {
  const table = await makeTable(campaign);
  const page = (q, more = {}, viewer = gm) => search(viewer, table.campaignId, parseInput(searchInput, { q, ...more }));
  const ids = async (...asked) => (await page(...asked)).results.map(({ postId }) => postId);
  const finders = async (q, more = {}) => {
    const found = await Promise.all(EVERYBODY.map((viewer) => ids(q, more, viewer)));
    return EVERYBODY.filter((_, index) => found[index].length > 0);
  };
  return { ...table, page, ids, finders };
}

test("accents, case and markup do not matter, and every word must be there", async () => {
  const { sceneId, ids } = await searchable();
  const id = await write(ana, sceneId, "El **CAÑÓN** de d'Artagnan ruge & calla. 東京の海 🐉", {
    notes: "Großes Fuego",
  });
  await write(ana, sceneId, "Otro mensaje");
  for (const q of ["canon", "CAÑÓN".normalize("NFD"), "calla cañon", "artagnan", "D’Artagnan", "grosses", "東京", "🐉"])
    expect(await ids(q), q).toEqual([id]);
  for (const q of ['"canon de"', "«ruge calla»", "arta*", '"de d arta*"']) expect(await ids(q), q).toEqual([id]);
  for (const q of ["canon otro", '"de canon"', "arta", "strong", "p", "x26", "京東", "", "?!", sceneId, "everyone"])
    expect(await ids(q), q).toEqual([]);
});

test("any text is a query, and operators are words", async () => {
  const { sceneId, campaignId, ids } = await searchable();
  const id = await write(ana, sceneId, "To be OR NOT to be, NEAR terms");
  for (const q of ["OR", "NOT be", "NEAR(to be)", '"to', "terms:", "-be", "^be", "be\0", "be ".repeat(5000)])
    expect(await ids(q), q).toEqual([id]);
  for (const q of [`¤${campaignId}`, "¶everyone", "¤*", "\ud800", "'; DROP TABLE Post; --"])
    expect(await ids(q), q).toEqual([]);
  const syntax = fc.string({ unit: fc.constantFrom(...'"*()^:+-{}, aé«»\\', "AND", "NEAR") });
  await fc.assert(
    fc.asyncProperty(fc.oneof(syntax, fc.string({ unit: "binary" })), async (q) => (await ids(q)).length <= 1),
  );
});

test("filters narrow by scene, character and speech", async () => {
  const { campaignId, sceneId, irene, ids, page } = await searchable({ language: "es" });
  const chat = await makeScene(campaignId, { kind: "offtopic" });
  const said = await write(ana, sceneId, "Hay niebla.\n\n—Odio la niebla —dijo Irene.", { characterId: irene });
  const told = await write(gm, sceneId, "> —Odio la niebla.\n\nLa niebla sube.", { notes: "**niebla**" });
  const bold = await write(ana, chat, "**Niebla** hoy");
  expect(await ids("niebla")).toEqual([bold, told, said]);
  expect(await ids("niebla", { scene: sceneId })).toEqual([told, said]);
  expect(await ids("niebla", { character: irene })).toEqual([said]);
  expect(await ids("", { character: irene })).toEqual([said]);
  expect(await ids("", { speech: "on" })).toEqual([said]);
  expect(await ids("dijo", { speech: "on" })).toEqual([]);
  expect(await ids("niebla", { scene: '" OR "' })).toEqual([]);
  expect((await page("niebla", { speech: "on" })).results.map(({ excerpt }) => excerpt)).toEqual([
    [
      { text: "Hay niebla. —Odio la ", match: false },
      { text: "niebla", match: true },
      { text: " —dijo Irene.", match: false },
    ],
  ]);
});

test("a post has a roll only for those who can see the roll", async () => {
  const { sceneId, finders } = await searchable();
  await roll(ana, sceneId, { audience: [] });
  await write(ana, sceneId, "I climb");
  const postId = await write(bruno, sceneId, "I jump");
  expect(await finders("climb", { roll: "on" })).toEqual([gm, ana]);
  expect(await finders("jump", { roll: "on" })).toEqual([]);
  await roll(gm, sceneId, { postId });
  expect(await finders("jump", { roll: "on" })).toEqual(EVERYBODY);
});

test("secrets are found by their audience alone, until they are revealed", async () => {
  const { campaignId, sceneId, irene, tomas, finders } = await searchable();
  const whisper = await write(ana, sceneId, "whisper", { audience: [] });
  await write(gm, await makeScene(campaignId, { cast: [irene] }), "cellar");
  const noted = await write(ana, sceneId, "Hello", { privateNotes: [{ text: "wink", audience: [tomas] }] });
  await changeSettings(campaignId, { holdPosts: true });
  await roll(bruno, sceneId, { difficulty: 5 });
  const held = await write(bruno, sceneId, "daring");
  expect(await finders("whisper")).toEqual([gm, ana]);
  expect(await finders("cellar")).toEqual([gm, ana]);
  expect(await finders("wink")).toEqual([gm, ana, bruno]);
  expect(await finders("hello wink")).toEqual([]);
  expect(await finders("daring")).toEqual([gm, bruno]);

  await revealPost(gm, whisper, parseInput(postRevealInput, { audience: [tomas] }));
  await judgePost(held, "approve");
  await deletePost(ana, noted);
  expect(await finders("whisper")).toEqual([gm, ana, bruno]);
  expect(await finders("daring")).toEqual(EVERYBODY);
  expect(await finders("wink")).toEqual([gm, ana]);
});

test("pages are full and the same, however many secrets lie between", async () => {
  const { campaignId, sceneId, page } = await searchable();
  const open = [];
  let secret;
  for (let count = 0; count <= RESULTS_PER_PAGE; count++) {
    await roll(gm, sceneId);
    open.unshift(await write(gm, sceneId, "salt"));
    secret = await write(gm, sceneId, "salt salt", { audience: [] });
    await roll(gm, sceneId, { hidden: true });
    await write(gm, sceneId, "salt");
  }
  const npc = await makeCharacter(gm, campaignId, "Spy", { npc: true });
  await write(gm, sceneId, "salt", { audience: [], characterId: npc });

  const first = await page("salt", { roll: "on" }, ana);
  const second = await page("salt", { roll: "on", after: first.next }, ana);
  expect(first.results).toHaveLength(RESULTS_PER_PAGE);
  expect([...first.results, ...second.results].map(({ postId }) => postId)).toEqual(open);
  expect(second.next).toBeNull();
  expect(await page("salt", { character: npc }, ana)).toEqual(await page("salt", { character: newId() }, ana));
  for (const after of [secret, newId()])
    await expect(page("salt", { after }, ana)).rejects.toMatchObject({ code: "badCursor" });
});

test("a search stays in its campaign, and a private one is missing", async () => {
  const [one, other] = [await searchable(), await searchable({ visibility: "private" })];
  await write(ana, other.sceneId, "kraken");
  expect(await one.ids("kraken")).toEqual([]);
  await expect(other.ids("kraken", {}, outsider)).rejects.toMatchObject({ kind: "missing" });
});

test("only the text that stands is found", async () => {
  const { sceneId, ids } = await searchable();
  const id = await write(ana, sceneId, "first");
  const standing = async () => Promise.all(["first", "second", "third"].map(async (q) => (await ids(q)).length));
  expect(await standing()).toEqual([1, 0, 0]);
  await edit(ana, id, "second");
  expect(await standing()).toEqual([0, 1, 0]);
  await judgePost(id, "amend", { text: "third", reason: "No" });
  expect(await standing()).toEqual([0, 0, 1]);
  await deletePost(ana, id);
  expect(await standing()).toEqual([0, 0, 0]);
  expect(await ids("", { scene: sceneId })).toEqual([]);
});

test("rows that are written or removed with no command are reflected, and the chore indexes them", async () => {
  const { campaignId, sceneId, ids } = await searchable();
  const model = await db().post.findUnique({ where: { id: await write(ana, sceneId) } });
  const copy = (seq, html) => ({ ...model, id: newId(), key: newId(), seq, html });
  const copies = Array.from({ length: 250 }, (_, index) => copy(index + 2, `<p>old n${index}</p>`));
  await writeCampaign(campaignId, (tx) => tx.post.createMany({ data: copies }));
  while (await findStaleCampaign()) await searchChore.run();
  expect(await ids("n249")).toEqual([copies[249].id]);

  await writeCampaign(campaignId, async (tx) => {
    await tx.post.delete({ where: { id: copies[249].id } });
    await tx.post.create({ data: copy(300, "<p>new</p>") });
  });
  expect(await ids("n249")).toEqual([]);
  expect(await ids("new")).toHaveLength(1);
});

test("texts too long for one turn of indexing are all found", async () => {
  const { campaignId, sceneId } = await makeTable();
  for (let post = 0; post < 6; post++) await write(gm, sceneId, `albatross ${"x".repeat(49_000)}`);
  expect((await search(gm, campaignId, searchInput.parse({ q: "albatross" }))).results).toHaveLength(6);
});
