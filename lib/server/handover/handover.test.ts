import { expect, test } from "vitest";
import { removeMember } from "@/lib/server/campaigns/members";
import { getCharacter } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { readDraft, saveDraft } from "@/lib/server/drafts/drafts";
import { decideRoll } from "@/lib/server/game/decide";
import { takeDown } from "@/lib/server/moderation/take-down";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { editNote } from "@/lib/server/posts/edit-note";
import { revealNote, revealPost } from "@/lib/server/posts/reveal";
import { updateScene } from "@/lib/server/scenes/commands";
import { getSheet } from "@/lib/server/sheets/queries";
import { admin, ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { answer, call, edit, pageAs, postAs, roll, rollAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { handCharacter } from "./hand-character";
import { TO_NPC } from "./plan";
import { getHandoverWarning } from "./warning";

async function hand(characterId, to) {
  const { warning } = await getHandoverWarning(gm, characterId, to);
  await handCharacter(gm, characterId, { to, warning });
}

const kindsAbout = async (person, id) =>
  (await listNotifications(person)).filter(({ subject }) => subject.id === id).map(({ kind }) => kind);

/** Every marked text on the pages of these scenes. */
async function secretsRead(viewer, sceneIds) {
  const pages = await Promise.all(sceneIds.map((id) => pageAs(viewer, id).catch(() => null)));
  return new Set(JSON.stringify(pages).match(/secret[A-Z]\w*Z/g));
}

test("the warning lists exactly what the new player comes to read", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const aunt = await makeCharacter(ana, campaignId, "Aunt");
  const cellar = await makeScene(campaignId, { title: "secretSceneZ", cast: [irene, aunt] });
  const toIrene = { audience: [irene] };
  const told = await write(gm, sceneId, "secretToldZ", toIrene);
  await write(gm, sceneId, "secretSharedZ", { audience: [irene, tomas] });
  await write(gm, sceneId, "secretAuntsZ", { audience: [aunt] });
  await write(gm, cellar, "secretBelowZ", toIrene);
  await write(gm, cellar, "secretAuntsBelowZ", { audience: [aunt] });
  await write(gm, sceneId, "Public", {
    privateNotes: [
      { text: "secretNoteZ", ...toIrene },
      { text: "secretGmsZ", audience: [] },
    ],
  });
  await roll(ana, sceneId, { reason: "secretRolledZ", characterId: irene, audience: [] });
  await roll(gm, sceneId, { reason: "secretLeftOutZ", characterId: irene, audience: [] });
  await roll(gm, sceneId, { reason: "secretHiddenZ", characterId: irene, hidden: true });
  const whispered = await write(ana, sceneId, "secretWhisperedZ", { characterId: irene, audience: [] });
  await write(ana, sceneId, "secretHerOwnZ", { audience: [] });
  await call(sceneId, [irene], { reason: "secretCalledZ", private: true });

  const before = await secretsRead(bruno, [sceneId, cellar]);
  const { secrets } = await getHandoverWarning(gm, irene, bruno.id);
  const listed = Object.values(secrets).flatMap(({ newest }) => newest.map(({ excerpt }) => excerpt));
  await hand(irene, bruno.id);
  const gained = [...(await secretsRead(bruno, [sceneId, cellar]))].filter((word) => !before.has(word));

  const expected = ["Below", "Called", "Note", "Rolled", "Scene", "Told", "Whispered"].map((word) => `secret${word}Z`);
  expect(gained.sort()).toEqual(expected);
  expect(listed.sort()).toEqual(expected);
  expect(await whoFinds([ana, bruno, reader], (viewer) => postAs(viewer, told))).toEqual([bruno]);
  expect(await whoFinds([ana, bruno, reader], (viewer) => postAs(viewer, whispered))).toEqual([ana, bruno]);
  expect([(await getSheet(ana, irene)).own, (await getSheet(bruno, irene)).own?.editable]).toEqual([null, true]);
  expect(await kindsAbout(bruno, irene)).toEqual(["handed"]);
  await expectSoundLedger(campaignId);
});

test("the warning lists what is now for everyone, if an earlier text of it was the character's alone", async () => {
  const { sceneId, irene } = await makeTable();
  const toIrene = { audience: [irene] };
  const told = await write(gm, sceneId, "The duke did it", toIrene);
  const plain = await write(gm, sceneId, "Rain", toIrene);
  const noted = await write(gm, sceneId, "Fog", { privateNotes: [{ text: "With a rope", ...toIrene }] });
  const noteId = (await postAs(gm, noted)).privateNotes[0].id;
  await edit(gm, told, "Someone did it");
  await editNote(gm, noted, { noteId, revision: 1, text: "Somehow" });
  for (const id of [told, plain]) await revealPost(gm, id, { audience: "everyone", rolls: true });
  await revealNote(gm, noted, noteId, { audience: "everyone" });
  const { secrets } = await getHandoverWarning(gm, irene, bruno.id);
  expect([secrets.posts.newest, secrets.notes.newest]).toMatchObject([[{ id: told }], [{ id: noteId }]]);
});

test("a secret written after the warning stops the handover", async () => {
  const { sceneId, irene } = await makeTable();
  const { warning } = await getHandoverWarning(gm, irene, bruno.id);
  await write(ana, sceneId, "One more thing", { characterId: irene, audience: [] });
  expect(await refusal(handCharacter(gm, irene, { to: bruno.id, warning }))).toBe("conflict staleWarning");
  expect((await getCharacter(gm, irene)).playerName).toBe("Ana");
});

test("open calls, decisions and unposted rolls go with the character, and the draft stays", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ system: "d20" });
  await setSheet(irene, { actionPoints: 1 });
  const open = await answer(ana, sceneId, await call(sceneId, [irene], { difficulty: 10 }));
  const hers = await roll(ana, sceneId, { characterId: null });
  const callId = await call(sceneId, [irene]);
  const draft = { key: "k", text: "Unsent", notes: "", speaker: irene, alias: "", audience: [], privateNotes: [] };
  await saveDraft(ana, sceneId, draft, null);
  const { faces } = (await rollAs(gm, open)).rolled;

  await hand(irene, bruno.id);
  expect([await kindsAbout(ana, callId), await kindsAbout(bruno, callId)]).toEqual([[], ["called"]]);
  expect(await refusal(answer(ana, sceneId, callId, { characterId: irene }))).toBe("forbidden notYourCharacter");
  expect(await refusal(write(ana, sceneId, "Mine", { characterId: irene }))).toBe("forbidden notYourCharacter");
  expect((await postAs(gm, await write(ana, sceneId))).rolls).toMatchObject([{ id: hers }]);
  expect((await db().roll.findUnique({ where: { id: open } })).deciderId).toBe(bruno.id);
  await decideRoll(bruno, open, { step: "roll.1", option: "stand" });
  expect((await postAs(gm, await write(bruno, sceneId))).rolls).toMatchObject([{ id: open, rolled: { faces } }]);
  await answer(bruno, sceneId, callId);
  expect((await readDraft(ana.id, sceneId)).draft).toEqual(draft);
  await expectSoundLedger(campaignId);
});

test("the character of someone who left keeps its secrets through a time as an NPC", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const whispered = await write(ana, sceneId, "Psst", { characterId: irene, audience: [] });
  await removeMember(ana, campaignId, ana.id);
  await hand(irene, TO_NPC);
  expect((await getCharacter(gm, irene)).playerName).toBeNull();
  const plotted = await write(gm, sceneId, "Behind the screen", { characterId: irene, audience: [] });
  await hand(irene, bruno.id);
  expect(await whoFinds([ana, bruno, guest], (viewer) => postAs(viewer, whispered))).toEqual([bruno]);
  expect(await whoFinds([ana, bruno, guest], (viewer) => postAs(viewer, plotted))).toEqual([]);
});

test("nobody turns into an NPC or out of one in a fight", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const foe = await makeCharacter(gm, campaignId, "Thug", { npc: true });
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe] });
  expect(await refusal(hand(foe, bruno.id))).toBe("conflict onStage");
  expect(await refusal(hand(irene, TO_NPC))).toBe("conflict onStage");
  await hand(irene, bruno.id);
  await perform(gm, sceneId, null, "fight.end");
  await hand(foe, ana.id);
  await write(ana, sceneId, "Grr", { characterId: foe });
});

test("only a GM hands over, and only to someone else who plays", async () => {
  const { irene } = await makeTable();
  expect(await refusal(getHandoverWarning(ana, irene, bruno.id))).toBe("forbidden gmOnly");
  expect(await refusal(handCharacter(ana, irene, { to: bruno.id, warning: "" }))).toBe("forbidden gmOnly");
  for (const { id } of [reader, outsider]) expect(await refusal(hand(irene, id))).toBe("invalid heirDoesNotPlay");
  expect(await refusal(hand(irene, ana.id))).toBe("conflict alreadyTheirs");
});

test("the warning does not show a GM the notes of a post that is taken down", async () => {
  const { sceneId, irene } = await makeTable();
  const post = await write(bruno, sceneId, "Rude", { privateNotes: [{ text: "secretRuderZ", audience: [] }] });
  await takeDown(admin, { kind: "post", subject: post, reason: "Rude" });
  await updateScene(gm, sceneId, { cast: [irene] });

  const { secrets } = await getHandoverWarning(gm, irene, bruno.id);
  expect(secrets).toMatchObject({ scenes: { count: 1 }, notes: { count: 0, newest: [] } });
});
