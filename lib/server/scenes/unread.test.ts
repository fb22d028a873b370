import { expect, test } from "vitest";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { visit, write } from "@/lib/server/testing/play";
import { makeTable } from "@/lib/server/testing/table";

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
