import { imageMarkup } from "@/lib/narration/image-markup";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { closeRoll, decideRoll } from "@/lib/server/game/decide";
import { uploadImage } from "@/lib/server/images/upload";
import { editNote } from "@/lib/server/posts/edit-note";
import { deletePost } from "@/lib/server/posts/revise";
import { sealRevision } from "@/lib/server/posts/seal";
import { revealRoll } from "@/lib/server/rolls/reveal";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { PICTURE } from "@/lib/server/testing/moderation";
import { answer, call, edit, judgePost, judgeRoll, postAs, roll, write } from "@/lib/server/testing/play";
import { makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";

/** A campaign with one of everything that an archive holds. */
export async function playSaga() {
  const table = await makeTable({ system: "d20", title: "La ruta de la sal: «ñ» 龍" });
  const { campaignId, sceneId, irene, tomas } = table;
  await setSheet(irene, { actionPoints: 3 });
  await setSheet(tomas, { actionPoints: 0 });
  await createCharacter(gm, campaignId, characterInput.parse({ name: "Spy", npc: true }), { portrait: PICTURE });

  const bought = await roll(ana, sceneId, { characterId: irene, formula: "1d20+2[rope] # up", difficulty: 12 });
  await decideRoll(ana, bought, { step: "roll.1", option: "spend" });
  const map = await uploadImage(ana, campaignId, PICTURE);
  const first = await write(ana, sceneId, `"Look," she said. ${imageMarkup(map, "A map")}`, {
    characterId: irene,
    notes: "**Notes**",
    privateNotes: [{ text: `For Tomás: ${imageMarkup(map, "A map")}`, audience: [tomas] }],
  });
  const [note] = (await postAs(ana, first)).privateNotes;
  await editNote(ana, first, { noteId: note.id, revision: 1, text: "For Tomás alone" });
  await edit(ana, first, `"Here," she said. ${imageMarkup(map, "A map")}`);
  await sealRevision(gm, first, 1);
  await judgePost(first, "amend", { reason: "Harder", rolls: [{ id: bought, difficulty: 18, modifier: -1 }] });
  await write(bruno, sceneId, `> [Irene](/posts/${first})\n> Here\n\nHe nods.`, { characterId: tomas });
  const whisper = await write(gm, sceneId, "A whisper for Irene", { audience: [irene] });
  await deletePost(bruno, await write(bruno, sceneId, "Second thoughts"));
  await write(gm, await makeScene(campaignId, { title: "The cellar", cast: [irene, tomas] }), "Dark.");

  const hidden = await roll(gm, sceneId, { hidden: true, reason: "Ambush", difficulty: 9, secretDifficulty: true });
  await revealRoll(gm, await roll(gm, sceneId, { hidden: true, formula: "3x4d6kh3" }), "everyone");
  await judgeRoll(await roll(bruno, sceneId), "amend", { reason: "No", void: true });
  const opposed = await call(sceneId, [irene, tomas], { opposed: true });
  await answer(bruno, sceneId, opposed);
  await closeRoll(gm, await answer(ana, sceneId, opposed));
  const sides = [irene, tomas].map((characterId) => ({ characterId, score: "spot" }));
  await answer(bruno, sceneId, await call(sceneId, [], { sides, difficulty: 12, secretDifficulty: true }));

  const sheet = { defence: 12, hitPoints: 200, dexterity: 12 };
  const foe = await makeCharacter(gm, campaignId, "Marine", { npc: true, sheet });
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe] });
  await closeRoll(gm, await perform(gm, sceneId, null, "fight.initiative"));
  await perform(gm, sceneId, null, "fight.free", { side: "party", free: true });
  const attack = await perform(ana, sceneId, irene, "turn", { action: "attack", target: foe });
  await closeRoll(gm, attack);
  await judgeRoll(attack, "amend", { reason: "Flanked", modifier: 30 });
  await closeRoll(gm, attack);
  await roll(ana, sceneId, { characterId: irene, reason: "Left open", difficulty: 10 });
  return { ...table, first, whisper, hidden, map, attack };
}
