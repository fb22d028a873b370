import { expect, test } from "vitest";
import { setFollowing } from "@/lib/server/campaigns/commands";
import { changeRole, removeMember } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { revealPost } from "@/lib/server/posts/reveal";
import { deletePost } from "@/lib/server/posts/revise";
import { ana, bruno, gm, outsider, reader } from "@/lib/server/testing/cast";
import { answer, call, edit, judgePost, judgeRoll, roll, visit, write } from "@/lib/server/testing/play";
import { changeSettings, makeScene, makeTable } from "@/lib/server/testing/table";
import { countUnreadNotifications, listNotifications } from "./inbox";
import { TOPICS } from "./kinds";
import { getTuning, tune } from "./tuning";

/** Who has been told what about a subject. */
async function told(id) {
  const found = [];
  for (const person of [gm, ana, bruno, reader, outsider]) {
    const own = (await listNotifications(person)).filter(({ subject }) => subject.id === id);
    found.push(...own.map(({ kind }) => `${person.name} ${kind}`).sort());
  }
  return found;
}

test("a mention reaches the character's player, once, and not its writer", async () => {
  const { sceneId } = await makeTable();
  expect(await told(await write(ana, sceneId, "Irene calls: tomas! TOMÁS!"))).toEqual(["Bruno mentioned"]);
  expect(await told(await write(gm, sceneId, "Rain.", { notes: "@Irene, roll" }))).toEqual(["Ana mentioned"]);
});

test("nobody hears of a post, a note or a scene that they cannot see", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  await tune(bruno, campaignId, { topics: TOPICS });
  expect(await told(await write(gm, sceneId, "Tomás lies, Irene.", { audience: [irene] }))).toEqual(["Ana mentioned"]);
  expect(await told(await write(gm, await makeScene(campaignId, { cast: [irene] }), "Tomás lies."))).toEqual([]);
  const privateNotes = [{ text: "Tomás lies.", audience: [irene] }];
  expect(await told(await write(gm, sceneId, "Rain.", { privateNotes }))).toEqual(["Ana noted", "Bruno posted"]);
});

test("a held post is announced when it is released", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  await changeSettings(campaignId, { holdPosts: true });
  await roll(ana, sceneId, { characterId: irene, difficulty: 10 });
  const postId = await write(ana, sceneId, "I trip Tomás.");
  expect(await told(postId)).toEqual(["Gloria submitted"]);
  await judgePost(postId, "approve");
  expect(await told(postId)).toEqual(["Gloria submitted", "Ana approved", "Bruno mentioned"]);
});

test("a GM is asked for each verdict once, until the post is judged or deleted", async () => {
  const { campaignId, sceneId } = await makeTable();
  await tune(gm, campaignId, { topics: TOPICS });
  const asked = async (id) =>
    (await listNotifications(gm, { only: "unread" }))
      .filter(({ subject }) => subject.id === id)
      .map(({ kind }) => kind);
  expect(await asked(await write(ana, sceneId))).toEqual(["posted"]);
  await roll(ana, sceneId, { difficulty: 10 });
  const postId = await write(ana, sceneId);
  expect(await asked(postId)).toEqual(["submitted"]);
  await judgePost(postId, "return", { reason: "Again" });
  expect(await asked(postId)).toEqual([]);
  await visit(gm, sceneId);
  for (const text of ["I fall.", "I swim."]) await edit(ana, postId, text);
  expect(await asked(postId)).toEqual(["submitted"]);
  await deletePost(ana, postId);
  expect(await asked(postId)).toEqual([]);
});

const askedIn = async (sceneId) =>
  (await listNotifications(gm))
    .filter((one) => one.sceneId === sceneId)
    .map(({ kind, subject, read }) => [kind, subject.id, read]);

test.each([false, true])(
  "a GM hears once of pending rolls and the post that they join (held: %s)",
  async (holdPosts) => {
    const { campaignId, sceneId } = await makeTable();
    await changeSettings(campaignId, { holdPosts });
    for (const person of [gm, bruno]) await tune(person, campaignId, { topics: TOPICS });
    const rollId = await roll(ana, sceneId, { difficulty: 10, audience: [] });
    await roll(ana, sceneId, { difficulty: 10 });
    expect(await told(rollId)).toEqual(["Gloria submitted"]);
    expect(await askedIn(sceneId)).toEqual([["submitted", rollId, false]]);
    const postId = await write(ana, sceneId);
    expect(await askedIn(sceneId)).toEqual([["submitted", postId, false]]);
  },
);

test("a GM who has seen a pending roll is told afresh of its post, so that mail goes", async () => {
  const { sceneId } = await makeTable();
  const rollId = await roll(ana, sceneId, { difficulty: 10 });
  await visit(gm, sceneId);
  const postId = await write(ana, sceneId);
  expect(await askedIn(sceneId)).toEqual([
    ["submitted", postId, false],
    ["submitted", rollId, true],
  ]);
});

test.each([
  ["is a player", (campaignId) => changeRole(gm, campaignId, bruno.id, "player")],
  ["has left", (campaignId) => removeMember(gm, campaignId, bruno.id)],
])("a GM who was asked about a roll, and now %s, learns nothing of the post that it joins", async (_, standDown) => {
  const { campaignId, sceneId } = await makeTable();
  await changeRole(gm, campaignId, bruno.id, "gm");
  await roll(ana, sceneId, { difficulty: 10 });
  await standDown(campaignId);
  const before = [await countUnreadNotifications(bruno), await listNotifications(bruno)];
  await write(ana, sceneId, "Psst", { audience: [] });
  expect([await countUnreadNotifications(bruno), await listNotifications(bruno)]).toEqual(before);
});

test("a GM stays asked until the last of a player's unposted rolls is judged, and a former GM does not", async () => {
  const { campaignId, sceneId } = await makeTable();
  await changeRole(gm, campaignId, bruno.id, "gm");
  const first = await roll(ana, sceneId, { difficulty: 10 });
  const second = await roll(ana, sceneId, { difficulty: 10, audience: [] });
  await changeRole(gm, campaignId, bruno.id, "player");
  await judgeRoll(first, "approve");
  expect(await askedIn(sceneId)).toEqual([["submitted", second, false]]);
  expect(await told(second)).toEqual(["Gloria submitted"]);
  await judgeRoll(second, "amend", { modifier: 1, reason: "Downhill" });
  expect(await askedIn(sceneId)).toEqual([["submitted", second, true]]);
});

test("a GM is no longer asked about a roll that is judged, and never about one that needs no verdict", async () => {
  const { sceneId, irene } = await makeTable();
  await roll(gm, sceneId, { difficulty: 10 });
  await answer(ana, sceneId, await call(sceneId, [irene], { difficulty: 10 }));
  const rollId = await roll(ana, sceneId, { difficulty: 10 });
  await judgeRoll(rollId, "approve");
  await write(ana, sceneId);
  expect(await askedIn(sceneId)).toEqual([["submitted", rollId, true]]);
});

test("new posts go to the members and followers who ask, and a mention takes their place unless it is muted", async () => {
  const { campaignId, sceneId } = await makeTable();
  await tune(outsider, campaignId, { topics: ["posts"] });
  expect(await getTuning(outsider, campaignId)).toEqual({ topics: ["posts"], mailMode: null, listening: false });
  await setFollowing(outsider, campaignId, true);
  await tune(ana, campaignId, { topics: TOPICS });
  await tune(bruno, campaignId, { topics: ["posts"] });
  expect(await told(await write(gm, sceneId, "Irene and Tomás wake."))).toEqual([
    "Ana mentioned",
    "Bruno posted",
    "Otto posted",
  ]);
});

test("an edit tells those who had read the post, unless it mends a typo, and not again until they look", async () => {
  const { sceneId } = await makeTable();
  const postId = await write(ana, sceneId, "I open teh door.");
  await visit(gm, sceneId);
  await edit(ana, postId, "I open the door.");
  expect(await told(postId)).toEqual([]);
  await edit(ana, postId, "I bar the door.");
  await edit(ana, postId, "I bar the door and call Tomás.");
  await edit(ana, postId, "I bar the door and whisper to Tomás.");
  expect(await told(postId)).toEqual(["Gloria edited", "Bruno mentioned"]);
});

test("a GM's rewriting is a verdict for the author, and an edit for whoever replied", async () => {
  const { sceneId } = await makeTable();
  const postId = await write(ana, sceneId, "I kill the guard.");
  await write(bruno, sceneId, "I cheer.");
  await judgePost(postId, "amend", { reason: "Too much", text: "I wound the guard." });
  expect(await told(postId)).toEqual(["Ana amended", "Bruno edited"]);
});

test("muting holds in one campaign, and leaves its unread marks alone", async () => {
  const [quiet, other] = [await makeTable(), await makeTable()];
  await tune(ana, quiet.campaignId, { topics: [] });
  expect(await told(await call(quiet.sceneId, [quiet.irene]))).toEqual([]);
  expect(await told(await call(other.sceneId, [other.irene]))).toEqual(["Ana called"]);

  const secret = await write(gm, quiet.sceneId, "Secret", { audience: [] });
  await write(gm, quiet.sceneId, "Later");
  await visit(ana, quiet.sceneId);
  await revealPost(gm, secret, { audience: [quiet.irene], rolls: true });
  expect(await told(secret)).toEqual([]);
  expect((await getCampaignOverview(ana, quiet.campaignId)).scenes).toMatchObject([{ unread: 1 }]);
});
