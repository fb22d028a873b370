import { describe, expect, test } from "vitest";
import { listPosts } from "@/lib/server/posts/queries";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { call, pageAs, roll, threadAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable } from "@/lib/server/testing/table";

// Posts with secrets between them, a run of cards longer than a page, and posts again.
const { sceneId, irene } = await makeTable();
const made = [];
const add = async (type, id, secret = false) => made.push({ type, id: await id, secret });
for (let index = 0; index < 45; index++) {
  const secret = index % 4 === 1;
  await add("post", write(gm, sceneId, `Post ${index}`, { audience: secret ? [irene] : "everyone" }), secret);
  if (index % 10 === 9) await add("call", call(sceneId, [irene], { private: index === 19 }), index === 19);
  for (let card = 0; index === 22 && card < 50; card++) {
    await add("roll", roll(ana, sceneId, { audience: card % 9 ? "everyone" : [] }), card % 9 === 0);
  }
}

describe.each([
  ["the GM", gm, made],
  ["a guest", guest, made.filter(({ secret }) => !secret)],
])("for %s", (_, viewer, visible) => {
  const ids = visible.map(({ id }) => id);

  test("paging forwards gives every item once, in order", async () => {
    const pages = [await pageAs(viewer, sceneId, { first: true })];
    while (pages.at(-1).hasLater) pages.push(await pageAs(viewer, sceneId, { after: pages.at(-1).items.at(-1).id }));
    expect(pages.flatMap(({ items }) => items.map(({ id }) => id))).toEqual(ids);
    expect(pages.map(({ hasEarlier }) => hasEarlier)).toEqual(pages.map((_, index) => index > 0));
  });

  test("paging backwards gives every item once, in order", async () => {
    const pages = [await pageAs(viewer, sceneId)];
    while (pages[0].hasEarlier) pages.unshift(await pageAs(viewer, sceneId, { before: pages[0].items[0].id }));
    expect(pages.flatMap(({ items }) => items.map(({ id }) => id))).toEqual(ids);
    expect(pages.map(({ hasLater }) => hasLater)).toEqual(pages.map((_, index) => index < pages.length - 1));
  });

  test("a link to an item opens a page that holds it", async () => {
    for (const at of ids.filter((_, index) => index % 5 === 0)) {
      expect(await threadAs(viewer, sceneId, { at })).toContain(at);
    }
  });

  test("the API's pages give every post once, and are full whatever is hidden", async () => {
    const pages = [await listPosts(viewer, sceneId)];
    while (pages.at(-1).next) pages.push(await listPosts(viewer, sceneId, pages.at(-1).next));
    const posts = visible.filter(({ type }) => type === "post");
    expect(pages.flatMap((page) => page.posts.map(({ id }) => id))).toEqual(posts.map(({ id }) => id));
    expect(pages[0].posts).toHaveLength(20);
  });
});

test("a hidden cursor gets the same answer as an unknown one", async () => {
  const { id } = made.find(({ secret }) => secret);
  for (const name of ["at", "after", "before"]) {
    expect(await pageAs(bruno, sceneId, { [name]: id })).toEqual(await pageAs(bruno, sceneId, { [name]: "unknown" }));
  }
  for (const after of [id, "unknown"])
    expect(await refusal(listPosts(bruno, sceneId, after))).toBe("invalid badCursor");
});

test("paging from a card skips and repeats nothing when its roll has joined a post meanwhile", async () => {
  const { sceneId } = await makeTable();
  const before = await write(gm, sceneId);
  const card = await roll(ana, sceneId);
  const between = await write(bruno, sceneId);
  const joined = await write(ana, sceneId);
  const last = await write(gm, sceneId);
  expect(await threadAs(guest, sceneId, { after: card })).toEqual([between, joined, last]);
  expect(await threadAs(guest, sceneId, { before: card })).toEqual([before]);
});
