import { expect, test } from "vitest";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { getHistory } from "@/lib/server/posts/history";
import { getRoll } from "@/lib/server/rolls/queries";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import {
  answer,
  call,
  edit,
  judgePost,
  postAs,
  roll,
  threadAs,
  visit,
  whoFinds,
  write,
} from "@/lib/server/testing/play";
import { changeSettings, makeTable } from "@/lib/server/testing/table";

async function heldPost() {
  const table = await makeTable();
  await changeSettings(table.campaignId, { holdPosts: true });
  const rollId = await roll(ana, table.sceneId);
  return { ...table, rollId, postId: await write(ana, table.sceneId, "albatross") };
}

const whoSees = (postId) => whoFinds([gm, ana, bruno, guest], (viewer) => postAs(viewer, postId));

test("a held post is its author's and the GMs', and on approval takes the end of the scene, unread", async () => {
  const { campaignId, sceneId, rollId, postId } = await heldPost();
  const later = await write(gm, sceneId);
  expect(await whoSees(postId)).toEqual([gm, ana]);
  expect((await visit(bruno, sceneId)).items.map(({ id }) => id)).toEqual([rollId, later]);
  await judgePost(postId, "approve");
  expect(await threadAs(guest, sceneId)).toEqual([later, postId]);
  expect((await getCampaignOverview(bruno, campaignId)).scenes).toMatchObject([{ unread: 1 }]);
});

test("a returned post stays held, and what was rewritten behind the screen stays there", async () => {
  const { postId } = await heldPost();
  await judgePost(postId, "return", { reason: "Again" });
  await edit(ana, postId, "barnacle");
  expect(await whoSees(postId)).toEqual([gm, ana]);
  await judgePost(postId, "amend", { text: "I climb.", reason: "Shorter" });
  expect((await postAs(guest, postId)).html).toBe("<p>I climb.</p>");
  expect(JSON.stringify(await getHistory(guest, postId))).not.toMatch(/albatross|barnacle/);
});

test("posts that need no approval are not held", async () => {
  const { sceneId, tomas } = await heldPost();
  const plain = await write(bruno, sceneId);
  await answer(bruno, sceneId, await call(sceneId, [tomas]));
  await roll(gm, sceneId);
  for (const id of [plain, await write(bruno, sceneId), await write(gm, sceneId)]) {
    expect((await postAs(guest, id)).status).toBe("posted");
  }
});

test("a GM's open roll on a held post is shown when the post is", async () => {
  const { sceneId, rollId, postId } = await heldPost();
  const declared = await roll(gm, sceneId, { postId });
  expect(await threadAs(guest, sceneId)).toEqual([rollId]);
  await judgePost(postId, "approve");
  expect((await postAs(guest, postId)).rolls.map(({ id }) => id)).toEqual([rollId, declared]);
});

test("a GM's roll for the author alone stays so when a held private post is approved", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  await changeSettings(campaignId, { holdPosts: true });
  await roll(ana, sceneId);
  const postId = await write(ana, sceneId, "Psst", { audience: [tomas] });
  const aside = await roll(gm, sceneId, { postId, audience: [irene] });
  await judgePost(postId, "approve");
  expect(await whoFinds([gm, ana, bruno], (viewer) => getRoll(viewer, aside))).toEqual([gm, ana]);
});
