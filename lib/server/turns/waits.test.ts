import { describe, expect, test } from "vitest";
import { removeMember } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { closeCall } from "@/lib/server/calls/commands";
import { db } from "@/lib/server/db/client";
import { deletePost } from "@/lib/server/posts/revise";
import { updateScene } from "@/lib/server/scenes/commands";
import { openScene } from "@/lib/server/scenes/open";
import { ana, bruno, gm, guest, reader } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { answer, call, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { awaited, holdClock } from "@/lib/server/testing/turns";
import { setWaiting } from "./commands";
import { RECENT_POSTS } from "./history";
import { getWaiting, sceneTurns } from "./views";

const later = holdClock();
const since = async (viewer, sceneId) => (await getWaiting(viewer, sceneId)).waiting.map((one) => one.since);

describe("left to itself", () => {
  test("a scene waits on each player until they answer the GM, and then on the GM", async () => {
    const { campaignId, sceneId } = await makeTable();
    expect(await awaited(gm, sceneId)).toEqual([]);
    const asked = later();
    await write(gm, sceneId);
    later();
    await write(gm, sceneId, "And another thing.");
    expect(await awaited(guest, sceneId)).toEqual(["Irene", "Tomás"]);
    await write(ana, sceneId);
    expect((await getCampaignOverview(bruno, campaignId)).scenes[0].waiting).toMatchObject([
      { character: { name: "Tomás" }, yours: true, reasons: ["reply"], since: asked },
    ]);

    const answered = later();
    await write(bruno, sceneId);
    later();
    await write(ana, sceneId, "Chatter does not put the GM's turn off.");
    expect((await getWaiting(gm, sceneId)).waiting).toMatchObject([{ character: null, yours: true, since: answered }]);
  });

  test("one post answers for all of a player's characters, and a deleted one for none", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    await makeCharacter(ana, campaignId, "Parrot");
    await write(gm, sceneId);
    const reply = await write(ana, sceneId, "Aye.", { characterId: irene });
    expect(await awaited(gm, sceneId)).toEqual(["Tomás"]);
    await deletePost(ana, reply);
    expect((await awaited(gm, sceneId)).sort()).toEqual(["Irene", "Parrot", "Tomás"]);
  });

  test("it never waits on someone out of the cast or the campaign, nor when it is closed or no story", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    const scenes = [{ cast: [irene] }, { cast: [] }, { kind: "offtopic" }];
    const [cabin, notes, tavern] = await Promise.all(scenes.map((scene) => makeScene(campaignId, scene)));
    for (const id of [sceneId, cabin, notes, tavern]) await write(gm, id);
    expect(await Promise.all([cabin, notes, tavern].map((id) => awaited(gm, id)))).toEqual([["Irene"], [], []]);
    await removeMember(gm, campaignId, ana.id);
    expect(await awaited(gm, sceneId)).toEqual(["Tomás"]);
    await updateScene(gm, sceneId, { closed: true });
    expect(await awaited(gm, sceneId)).toEqual([]);
  });

  test("a newcomer is awaited from their arrival", async () => {
    const { campaignId, sceneId } = await makeTable();
    const asked = later();
    await write(gm, sceneId);
    const arrived = later();
    await makeCharacter(ana, campaignId, "Parrot");
    expect(await since(gm, sceneId)).toEqual([asked, asked, arrived]);
  });

  test("a wait keeps its start, however much the others write", async () => {
    const { sceneId } = await makeTable();
    await write(gm, sceneId);
    await write(bruno, sceneId);
    const asked = later();
    for (let count = 0; count < RECENT_POSTS; count++) {
      await write(gm, sceneId);
      await write(ana, sceneId);
      later();
    }
    expect(await since(gm, sceneId)).toEqual([asked]);
  });
});

test("secret posts, replies and calls change nothing for those they are kept from", async () => {
  const { sceneId, irene } = await makeTable();
  await write(gm, sceneId);
  const outside = () => Promise.all([bruno, reader, guest].map((viewer) => getWaiting(viewer, sceneId)));
  const before = await outside();
  later();
  await write(ana, sceneId, "Psst.", { audience: [] });
  expect(await awaited(ana, sceneId)).toEqual(["Tomás"]);
  expect(await outside()).toEqual(before);

  await write(ana, sceneId);
  await write(bruno, sceneId);
  const answered = await outside();
  later();
  await write(gm, sceneId, "Psst.", { audience: [irene] });
  const asked = await call(sceneId, [irene], { private: true });
  expect((await getWaiting(ana, sceneId)).waiting).toMatchObject([{ yours: true, reasons: ["call", "reply"] }]);
  await answer(ana, sceneId, asked);
  expect(await outside()).toEqual(answered);
});

test("a call waits on each side until it rolls or the call is closed, and an NPC's side on the GM", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const asked = await call(sceneId, [irene, tomas, await makeCharacter(gm, campaignId, "Spy", { npc: true })]);
  await answer(ana, sceneId, asked);
  expect(await awaited(guest, sceneId)).toEqual(["Tomás", "GM"]);
  await closeCall(gm, asked);
  expect(await awaited(guest, sceneId)).toEqual([]);
});

test("a fight waits on whoever is to act, in place of replies, and names no foe", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const lurker = await makeCharacter(gm, campaignId, "Lurker", { npc: true });
  await write(gm, sceneId);
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [lurker] });
  expect(await awaited(ana, sceneId)).toEqual(["GM"]);
  await perform(gm, sceneId, null, "fight.initiative");
  const turns = new Set();
  for (let turn = 0; turn < 6; turn++) {
    turns.add((await awaited(ana, sceneId)).join());
    await perform(gm, sceneId, null, "fight.next");
  }
  expect([...turns].sort()).toEqual(["GM", "Irene"]);
  await perform(gm, sceneId, null, "fight.end");
  expect(await awaited(ana, sceneId)).toEqual(["Irene", "Tomás"]);
});

test("initiative that a player may still change waits on that player alone", async () => {
  const { sceneId, irene } = await makeTable({ system: "d20" });
  await setSheet(irene, { actionPoints: 1 });
  await perform(gm, sceneId, null, "fight.start", { party: [irene] });
  await perform(gm, sceneId, null, "fight.initiative");
  expect(await awaited(gm, sceneId)).toEqual(["Irene"]);
});

describe("set by hand", () => {
  test("it holds until those named have posted, and then the scene waits on the GM", async () => {
    const { sceneId, irene } = await makeTable();
    await write(gm, sceneId);
    const named = later();
    await setWaiting(gm, sceneId, { characterIds: [irene] });
    later();
    await write(gm, sceneId, "Only Irene need answer.");
    expect([await awaited(guest, sceneId), await since(guest, sceneId)]).toEqual([["Irene"], [named]]);
    expect(await db().notification.findMany({ where: { sceneId, kind: "awaited" } })).toMatchObject([
      { accountId: ana.id },
    ]);

    const answered = later();
    await write(ana, sceneId);
    expect([await awaited(guest, sceneId), await since(guest, sceneId)]).toEqual([["GM"], [answered]]);
    later();
    await write(gm, sceneId);
    expect(await awaited(guest, sceneId)).toEqual(["Irene", "Tomás"]);
  });

  test("a private reply takes a player off the list only for those who can read it", async () => {
    const { sceneId, irene, tomas } = await makeTable();
    await setWaiting(gm, sceneId, { characterIds: [irene, tomas] });
    later();
    await write(ana, sceneId, "Psst.", { audience: [] });
    expect(await awaited(gm, sceneId)).toEqual(["Tomás"]);
    expect(await awaited(bruno, sceneId)).toEqual(["Irene", "Tomás"]);
  });

  test("nobody named is the GM until they post, and null goes back to the posts", async () => {
    const { sceneId } = await makeTable();
    await write(gm, sceneId);
    later();
    await setWaiting(gm, sceneId, { characterIds: [] });
    expect(await awaited(ana, sceneId)).toEqual(["GM"]);
    await setWaiting(gm, sceneId, { characterIds: null });
    expect(await awaited(ana, sceneId)).toEqual(["Irene", "Tomás"]);
    await setWaiting(gm, sceneId, { characterIds: [] });
    later();
    await write(gm, sceneId);
    expect(await awaited(ana, sceneId)).toEqual(["Irene", "Tomás"]);
  });

  test("only a GM sets it, in an open story, and only to characters in the cast", async () => {
    const { campaignId, sceneId, irene, tomas } = await makeTable();
    const set = (viewer, id, characterIds) => refusal(setWaiting(viewer, id, { characterIds }));
    expect(await set(ana, sceneId, [tomas])).toBe("forbidden gmOnly");
    expect(await set(gm, await makeScene(campaignId, { cast: [irene] }), [tomas])).toBe("invalid unknownRecipient");
    expect(await set(gm, await makeScene(campaignId, { kind: "rules" }), [tomas])).toBe("conflict sceneNotInPlay");
  });
});

test("the scene leads each player to the oldest call that they have yet to answer", async () => {
  const { sceneId, irene, tomas } = await makeTable();
  const asks = async (viewer) => (await sceneTurns(await openScene(viewer, sceneId))).asks;
  const [first, second] = [await call(sceneId, [irene]), await call(sceneId, [irene, tomas])];
  expect(await asks(ana)).toEqual([{ reason: "call", count: 2, id: first }]);
  await answer(ana, sceneId, first, { characterId: irene });
  for (const player of [ana, bruno]) expect(await asks(player)).toEqual([{ reason: "call", count: 1, id: second }]);
  for (const other of [gm, guest]) expect(await asks(other)).toEqual([]);
});
