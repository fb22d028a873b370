import { describe, expect, test } from "vitest";
import { updateCharacter } from "@/lib/server/characters/commands";
import { db, lockCampaign } from "@/lib/server/db/client";
import { saveDraft } from "@/lib/server/drafts/drafts";
import { listDrafts } from "@/lib/server/drafts/kept";
import { decideRoll } from "@/lib/server/game/decide";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { deletePost } from "@/lib/server/posts/revise";
import { admin, ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { answer, call, edit, judgeRoll, postAs, roll, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { changeSettings, makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { getHome } from "@/lib/server/turns/home";
import { setFollowing } from "./commands";
import { listDirectory } from "./directory";
import { removeMember } from "./members";
import { getCampaign } from "./queries";
import { setState } from "./state";

const takeDown = (id) => lockCampaign(id, (tx) => tx.campaign.update({ where: { id }, data: { takenDown: true } }));

/** One of each kind of write, ready to try. */
async function writes() {
  const { campaignId, sceneId, irene, tomas } = await makeTable({ system: "d20" });
  await setSheet(irene, { actionPoints: 0 });
  await setSheet(tomas, { actionPoints: 1 });
  const chat = await makeScene(campaignId, { kind: "offtopic" });
  const postId = await write(ana, sceneId);
  const rollId = await roll(ana, sceneId, { difficulty: 10 });
  const callId = await call(sceneId, [irene]);
  const openRoll = await answer(bruno, sceneId, await call(sceneId, [tomas], { difficulty: 10 }));
  const play = {
    roll: () => roll(ana, sceneId),
    answer: () => answer(ana, sceneId, callId),
    act: () => perform(ana, sceneId, irene, "check"),
    decide: () => decideRoll(bruno, openRoll, { step: "roll.1", option: "stand" }),
    post: () => write(ana, sceneId),
  };
  const narrate = { narrate: () => write(gm, sceneId), call: () => call(sceneId, [irene]) };
  const tend = {
    chat: () => write(ana, chat),
    edit: () => edit(ana, postId, "Mended."),
    judge: () => judgeRoll(rollId, "approve"),
    delete: () => deletePost(ana, postId),
    sheet: () => setSheet(irene, { gear: "Rope" }, ana),
    rename: () => updateCharacter(ana, irene, { name: "Inés", description: "" }),
    character: () => makeCharacter(ana, campaignId, "Another"),
    scene: () => makeScene(campaignId),
  };
  return { campaignId, postId, play, narrate, tend };
}

describe.each([
  ["playing", null, []],
  ["paused", "campaignPaused", ["play"]],
  ["finished", "campaignFinished", ["play", "narrate"]],
  ["archived", "campaignArchived", ["play", "narrate", "tend"]],
  ["taken down", "campaignTakenDown", ["play", "narrate", "tend"]],
])("a campaign that is %s", (state, code, stopped) => {
  test("refuses just the writes that it should", async () => {
    const { campaignId, postId, ...groups } = await writes();
    await (state === "taken down" ? takeDown(campaignId) : setState(gm, campaignId, state));
    expect((await postAs(ana, postId)).can.edit).toBe(!stopped.includes("tend"));
    for (const [group, acts] of Object.entries(groups)) {
      for (const [name, act] of Object.entries(acts)) {
        expect.soft(await refusal(act()), name).toBe(stopped.includes(group) ? `forbidden ${code}` : "accepted");
      }
    }
    expect(await refusal(removeMember(reader, campaignId, reader.id))).toBe("accepted");
  });
});

test("resuming brings back all that waited, and restarts the clock", async () => {
  const { campaignId, play } = await writes();
  const resumedAt = async () => (await db().campaign.findUnique({ where: { id: campaignId } })).resumedAt;
  await setState(gm, campaignId, "playing");
  await setState(gm, campaignId, "archived");
  expect(await resumedAt()).toBeNull();
  await changeSettings(campaignId, { visibility: "private" });
  const before = Date.now();
  await setState(gm, campaignId, "playing");
  expect((await resumedAt()).getTime()).toBeGreaterThanOrEqual(before);
  for (const act of Object.values(play)) await act();
});

test("only a GM changes the state, and the others are told the latest", async () => {
  const { campaignId } = await makeTable();
  expect(await refusal(setState(ana, campaignId, "paused"))).toBe("forbidden gmOnly");
  const news = async (person) =>
    (await listNotifications(person)).filter(({ subject }) => subject.id === campaignId).map(({ kind }) => kind);
  await setState(gm, campaignId, "paused");
  expect(await news(ana)).toEqual(["paused"]);
  await setState(gm, campaignId, "playing");
  expect([await news(ana), await news(reader), await news(gm)]).toEqual([["resumed"], ["resumed"], []]);
});

test("a campaign that is taken down is its members' alone, and its GM cannot bring it back", async () => {
  const { campaignId } = await makeTable();
  await setFollowing(outsider, campaignId, true);
  const listed = async () => [
    (await listDirectory()).campaigns.some(({ id }) => id === campaignId),
    JSON.stringify(await getHome(outsider)).includes(campaignId),
  ];
  expect(await listed()).toEqual([true, true]);
  await takeDown(campaignId);
  expect(await listed()).toEqual([false, false]);
  const viewers = [gm, ana, reader, outsider, admin, guest];
  expect(await whoFinds(viewers, (viewer) => getCampaign(viewer, campaignId))).toEqual([gm, ana, reader]);
  expect(await refusal(setState(gm, campaignId, "paused"))).toBe("forbidden campaignTakenDown");
  expect(await refusal(changeSettings(campaignId, { title: "Back" }))).toBe("forbidden campaignTakenDown");
});

test("a draft stays in its writer's reach through an archiving and a removal", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ visibility: "private" });
  const privateNotes = [{ text: "Psst", audience: [] }];
  const draft = { key: "k", text: "Half a thought", notes: "", speaker: irene, alias: "", audience: [], privateNotes };
  await setState(gm, campaignId, "archived");
  await saveDraft(ana, sceneId, draft, null);
  const parts = ["Half a thought", "Psst"];
  expect(await listDrafts(ana)).toEqual([
    { place: { sceneId, sceneTitle: "The quay", campaignTitle: "The Salt Road" }, parts },
  ]);
  await removeMember(gm, campaignId, ana.id);
  expect(await listDrafts(ana)).toEqual([{ place: null, parts }]);
  expect(await listDrafts(gm)).toEqual([]);
});
