import { expect, test } from "vitest";
import { paths } from "@/lib/paths";
import { setState } from "@/lib/server/campaigns/state";
import { writeCampaign } from "@/lib/server/db/client";
import { updateScene } from "@/lib/server/scenes/commands";
import { newId } from "@/lib/server/site/random";
import { ana, bruno, gm, outsider, reader } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { call, edit, judgePost, roll, write } from "@/lib/server/testing/play";
import { makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { dutiesIn, holdClock } from "@/lib/server/testing/turns";
import { getHome } from "./home";

const later = holdClock();
const kinds = async (viewer, campaignId) => (await dutiesIn(viewer, campaignId)).map(({ kind }) => kind);

async function attempt(player, sceneId) {
  await roll(player, sceneId, { difficulty: 10 });
  return write(player, sceneId);
}

test("a player's turns come in order of urgency, each with the place to take it", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ system: "d20" });
  await setSheet(irene, { actionPoints: 0 });
  const returned = await attempt(ana, sceneId);
  await judgePost(returned, "return", { reason: "Again" });
  const unread = await write(gm, sceneId);
  const deck = await makeScene(campaignId);
  const foe = await makeCharacter(gm, campaignId, "Marine", { npc: true, sheet: { dexterity: 1 } });
  await perform(gm, deck, null, "fight.start", { party: [irene], foes: [foe] });
  await perform(gm, deck, null, "fight.initiative");
  if (!(await kinds(ana, campaignId)).includes("fight")) await perform(gm, deck, null, "fight.next");
  await setSheet(irene, { actionPoints: 1 });
  const open = await roll(gm, sceneId, { characterId: irene, difficulty: 12 });
  const asked = await call(sceneId, [irene]);

  expect(await dutiesIn(ana, campaignId)).toMatchObject([
    { kind: "call", path: paths.inScene(sceneId, asked), characters: ["Irene"] },
    { kind: "decision", path: paths.inScene(sceneId, open) },
    { kind: "fight", path: `${paths.scene(deck)}#fight` },
    { kind: "returned", path: paths.post(returned, "edit") },
    { kind: "reply", path: paths.inScene(sceneId, unread) },
  ]);
  expect(await kinds(bruno, campaignId)).toEqual(["reply"]);
  expect(await kinds(reader, campaignId)).toEqual([]);
});

test("a returned post goes back to the GM once it is rewritten", async () => {
  const { campaignId, sceneId } = await makeTable();
  await write(gm, sceneId);
  const post = await attempt(ana, sceneId);
  await roll(bruno, sceneId);
  expect(await dutiesIn(gm, campaignId)).toMatchObject([{ kind: "review", count: 2, path: paths.review }]);
  await judgePost(post, "return", { reason: "Again" });
  expect(await dutiesIn(gm, campaignId)).toMatchObject([{ count: 1 }]);
  await edit(ana, post, "Better.");
  expect(await dutiesIn(gm, campaignId)).toMatchObject([{ count: 2 }]);
  expect(await kinds(ana, campaignId)).toEqual([]);
});

test("a returned post in a scene that its author can no longer see is not listed", async () => {
  const { campaignId, sceneId, tomas } = await makeTable();
  await judgePost(await attempt(ana, sceneId), "return", { reason: "Again" });
  await updateScene(gm, sceneId, { cast: [tomas] });
  expect(await kinds(ana, campaignId)).toEqual([]);
});

test("signals lead a GM's list, with no time, and applications end it", async () => {
  const { campaignId, sceneId } = await makeTable();
  await attempt(ana, sceneId);
  const row = () => ({ id: newId(), campaignId, createdAt: new Date() });
  const applicant = { accountId: outsider.id, message: "", characterName: "Otto", description: "", sheet: "{}" };
  await writeCampaign(campaignId, async (tx) => {
    for (const handled of [true, false])
      await tx.signal.create({ data: { ...row(), sceneId, kind: "pause", text: "", handled } });
    for (const state of ["open", "declined"]) await tx.application.create({ data: { ...row(), ...applicant, state } });
  });
  expect(await dutiesIn(gm, campaignId)).toMatchObject([
    { kind: "signal", count: 1, since: null },
    { kind: "review" },
    { kind: "reply" },
    { kind: "application", count: 1 },
  ]);
  expect(await kinds(bruno, campaignId)).toEqual([]);
});

test("the oldest reply comes first, and two characters make one line", async () => {
  const { campaignId, sceneId } = await makeTable();
  await makeCharacter(ana, campaignId, "Parrot");
  const older = await makeScene(campaignId);
  await write(gm, older);
  later();
  await write(gm, sceneId);
  const duties = await dutiesIn(ana, campaignId);
  expect(duties.map(({ scene }) => scene.id)).toEqual([older, sceneId]);
  expect(duties[0].characters.sort()).toEqual(["Irene", "Parrot"]);
});

test("a chase and a fight in one scene make one line, and so do two calls", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const thug = await makeCharacter(gm, campaignId, "Thug", { npc: true });
  const driver = await makeCharacter(gm, campaignId, "Driver", { npc: true });
  await perform(gm, sceneId, null, "startChase", { quarry: [driver], pursuers: [tomas] });
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [thug] });
  const first = await call(sceneId, [irene]);
  later();
  await call(sceneId, [irene]);
  const ofKind = async (viewer, wanted) => (await dutiesIn(viewer, campaignId)).filter(({ kind }) => kind === wanted);
  expect(await ofKind(gm, "fight")).toMatchObject([{ count: 2 }]);
  expect(await ofKind(ana, "call")).toMatchObject([{ count: 2, path: paths.inScene(sceneId, first) }]);
});

test("a scene that the story has left behind asks nothing, until something in the viewer's sight stirs it", async () => {
  const { campaignId, sceneId: first, irene, tomas } = await makeTable();
  const scenes = [first];
  while (scenes.length < 5) scenes.push(await makeScene(campaignId));
  for (const sceneId of scenes) await write(gm, sceneId);
  const asking = async (viewer) => {
    const duties = await dutiesIn(viewer, campaignId);
    return scenes.flatMap((id, index) => (duties.some(({ scene }) => scene?.id === id) ? index : []));
  };
  later(29 * 24);
  expect(await asking(ana)).toEqual([0, 1, 2, 3, 4]);
  later(2 * 24);
  expect(await asking(ana)).toEqual([2, 3, 4]);

  await write(gm, first, "For Tomás.", { audience: [tomas] });
  expect(await asking(ana)).toEqual([2, 3, 4]);
  expect(await asking(bruno)).toEqual([0, 2, 3, 4]);
  await call(scenes[1], [irene]);
  later(365 * 24);
  expect(await asking(ana)).toEqual([1, 2, 3, 4]);
});

test.each(["paused", "finished", "archived"])("a campaign that is %s owes nothing", async (state) => {
  const { campaignId, sceneId, irene } = await makeTable();
  await attempt(bruno, sceneId);
  await write(gm, sceneId);
  await call(sceneId, [irene]);
  await setState(gm, campaignId, state);
  for (const viewer of [gm, ana]) expect(await kinds(viewer, campaignId)).toEqual([]);
  const { campaigns, archived } = await getHome(ana);
  expect(archived.some(({ id }) => id === campaignId)).toBe(state === "archived");
  expect(campaigns.filter(({ campaign }) => campaign.id === campaignId)).toMatchObject(
    state === "archived" ? [] : [{ scenes: [{ unread: 2, waiting: [] }] }],
  );
});
