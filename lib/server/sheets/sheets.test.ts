import { expect, test } from "vitest";
import { characterInput, createCharacter, duplicateCharacter } from "@/lib/server/characters/commands";
import { getCharacter } from "@/lib/server/characters/queries";
import { answer, call, rollAs } from "@/lib/server/testing/play";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { gauge, inEnglish, perform, setSheet } from "@/lib/server/testing/game";
import { refusal } from "@/lib/server/testing/refusals";
import { makeCharacter, makeTable } from "@/lib/server/testing/table";
import { acceptSheet, lockSheets, updateSheet } from "./commands";
import { exportCharacter, getSheet, getSheetHistory } from "./queries";

test("a sheet's private side, history and export are for its player and the GMs", async () => {
  const { irene } = await makeTable();
  await setSheet(irene, { concept: "Harbour police", gear: "A stolen key" }, ana);
  for (const viewer of [ana, gm]) expect(JSON.stringify(await getSheet(viewer, irene))).toContain("A stolen key");
  for (const viewer of [bruno, guest]) {
    const seen = JSON.stringify(await getSheet(viewer, irene));
    expect([seen.includes("Harbour police"), seen.includes("A stolen key")]).toEqual([true, false]);
    expect(await refusal(getSheetHistory(viewer, irene))).toBe("forbidden notYourCharacter");
    expect(await refusal(exportCharacter(viewer, irene))).toBe("forbidden notYourCharacter");
  }
  expect(await refusal(setSheet(irene, { gear: "Nothing" }, bruno))).toBe("forbidden notYourCharacter");
});

test("the history has every edit and every change of state, with who made it", async () => {
  const { sceneId, irene } = await makeTable();
  await setSheet(irene, { firearms: 5 }, ana);
  await perform(gm, sceneId, irene, "setHealth", { life: 3 });
  expect(inEnglish(await getSheetHistory(ana, irene))).toMatchObject([
    { type: "roll", roll: { rollerName: gm.name, action: { id: "setHealth" } } },
    { type: "edit", editorName: ana.name, changes: [{ label: "Firearms", before: "0", after: "5" }] },
    { type: "edit", editorName: ana.name, changes: null },
  ]);
});

test("an edit or an acceptance of a sheet that has changed since it was read is refused", async () => {
  const { irene } = await makeTable();
  await setSheet(irene, { firearms: 5 }, ana);
  expect(await refusal(updateSheet(gm, irene, { revision: 1, sheet: { dodge: 2 } }))).toBe("conflict staleSheet");
  expect(await refusal(acceptSheet(gm, irene, 1))).toBe("conflict staleSheet");
});

test("after the lock, a new character's rolls need approval until a GM accepts it, and then only GMs edit it", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  await lockSheets(gm, campaignId, true);
  expect(await refusal(setSheet(irene, { firearms: 9 }, ana))).toBe("forbidden sheetLocked");

  const late = await makeCharacter(bruno, campaignId, "Latecomer");
  const statusOfAnswer = async () => {
    const callId = await call(sceneId, [], { sides: [{ characterId: late, score: "notice" }] });
    return (await rollAs(gm, await answer(bruno, sceneId, callId))).status;
  };
  await setSheet(late, { notice: 9 }, bruno);
  expect(await statusOfAnswer()).toBe("pending");
  await acceptSheet(gm, late, 2);
  expect(await statusOfAnswer()).toBe("stands");
  expect(await refusal(setSheet(late, { notice: 10 }, bruno))).toBe("forbidden sheetLocked");
  expect(await refusal(setSheet(late, { notice: 8 }, gm))).toBe("accepted");
});

test("an exported sheet makes the same character in another campaign of its game, and no other", async () => {
  const [from, to, other] = [await makeTable(), await makeTable(), await makeTable({ system: "freeform" })];
  const original = await makeCharacter(ana, from.campaignId, "", { readyMade: "agent" });
  const exported = new Blob([await exportCharacter(ana, original)]);
  const copy = await createCharacter(bruno, to.campaignId, characterInput.parse({}), { exported });
  expect(await exportCharacter(bruno, copy)).toBe(await exported.text());
  expect(await refusal(createCharacter(bruno, other.campaignId, characterInput.parse({}), { exported }))).toBe(
    "invalid sheetOtherSystem",
  );
});

test("a duplicated NPC is numbered, and has none of the wounds", async () => {
  const { campaignId, sceneId } = await makeTable();
  const thug = await makeCharacter(gm, campaignId, "Thug", { npc: true, sheet: { physique: 6 } });
  await perform(gm, sceneId, thug, "wound", { damage: "5" });
  const third = await duplicateCharacter(gm, await duplicateCharacter(gm, thug));
  expect((await getCharacter(gm, third)).name).toBe("Thug 3");
  expect([await gauge(thug, "Life points"), await gauge(third, "Life points")]).toEqual([19, 24]);
});
