import { expect, test } from "vitest";
import { MOST_UNREAD } from "@/lib/limits";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { visit, write } from "@/lib/server/testing/play";
import { makeScene, makeTable } from "@/lib/server/testing/table";

const summary = async (viewer, campaignId) => (await getCampaignOverview(viewer, campaignId)).scenes[0];

test("others' posts are unread until their page is opened", async () => {
  const { campaignId, sceneId } = await makeTable();
  await write(gm, sceneId);
  await visit(ana, sceneId);
  const fresh = await write(bruno, sceneId);
  await write(ana, sceneId);
  expect(await summary(ana, campaignId)).toMatchObject({ posts: 3, unread: 1, firstUnreadId: fresh });
  expect((await visit(ana, sceneId)).unreadIds).toEqual([fresh]);
  expect(await summary(ana, campaignId)).toMatchObject({ unread: 0, firstUnreadId: null });
});

test("a post with a note counts once, and does not jump ahead of earlier unread posts", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const first = await write(gm, sceneId);
  await write(gm, sceneId, "Later", { privateNotes: [{ text: "Psst", audience: [irene] }] });
  expect(await summary(ana, campaignId)).toMatchObject({ unread: 2, firstUnreadId: first });
});

test("neither a link beyond unread posts nor a GM's borrowed eyes move one's place", async () => {
  const { campaignId, sceneId } = await makeTable();
  let last;
  for (let count = 0; count < 22; count++) last = await write(bruno, sceneId);
  await visit(ana, sceneId, { at: last });
  await visit(gm, sceneId, { as: ana.id });
  for (const viewer of [ana, gm]) expect(await summary(viewer, campaignId)).toMatchObject({ unread: 22 });
  await visit(ana, sceneId, { first: true });
  expect(await summary(ana, campaignId)).toMatchObject({ unread: 2 });
});

test("a permalink never moves one's place, even to the first unread post", async () => {
  const { campaignId, sceneId } = await makeTable();
  const posts = [await write(gm, sceneId), await write(gm, sceneId)];
  for (const at of posts) await visit(ana, sceneId, { at, glance: true });
  expect(await summary(ana, campaignId)).toMatchObject({ unread: 2, firstUnreadId: posts[0] });
  await visit(ana, sceneId, { at: posts[0] });
  expect(await summary(ana, campaignId)).toMatchObject({ unread: 0 });
});

test("reading goes on page by page, but not from where a link landed; and counting stops", async () => {
  const { campaignId, sceneId } = await makeTable();
  const posts = [];
  for (let count = 0; count < MOST_UNREAD + 26; count++) posts.push(await write(bruno, sceneId));
  for (const request of [{ after: posts[60] }, { before: posts[60] }]) await visit(ana, sceneId, request);
  expect(await summary(ana, campaignId)).toMatchObject({ unread: MOST_UNREAD + 1, firstUnreadId: posts[0] });
  await visit(ana, sceneId, { at: posts[0] });
  await visit(ana, sceneId, { after: posts[19] });
  await visit(ana, sceneId, { first: true });
  expect(await summary(ana, campaignId)).toMatchObject({ unread: posts.length - 40, firstUnreadId: posts[40] });
});

test("a scene that ends in posts one cannot see is read, and they show in no mark", async () => {
  const { campaignId, sceneId } = await makeTable();
  await write(gm, sceneId);
  await write(gm, sceneId, "Before the visit", { audience: [] });
  await visit(ana, sceneId);
  await write(gm, sceneId, "After it", { audience: [] });
  expect(await summary(ana, campaignId)).toMatchObject({ posts: 1, unread: 0, firstUnreadId: null });

  for (const secrets of [0, 1]) {
    const quiet = await makeScene(campaignId);
    if (secrets) await write(gm, quiet, "Psst", { audience: [] });
    await visit(ana, quiet);
    const fresh = await write(gm, quiet);
    expect((await visit(ana, quiet)).unreadIds).toEqual([fresh]);
  }
});
