import { expect, test } from "vitest";
import { parseInput } from "@/lib/server/input";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeCharacter, makeTable } from "@/lib/server/testing/table";
import { characterInput, updateCharacter } from "./commands";
import { getCharacter } from "./queries";

test("a character is edited by its player and the GMs", async () => {
  const { irene } = await makeTable();
  const rename = (viewer, name) => refusal(updateCharacter(viewer, irene, parseInput(characterInput, { name })));
  expect(await rename(ana, "Irene Sal")).toBe("accepted");
  expect(await rename(gm, "Irene Mar")).toBe("accepted");
  expect(await rename(bruno, "Fool")).toBe("forbidden notYourCharacter");
  expect(await getCharacter(guest, irene)).toMatchObject({ name: "Irene Mar", playerName: "Ana" });
});

test("an NPC is the GM's secret until it speaks where the viewer can read", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  expect(await refusal(makeCharacter(ana, campaignId, "Spy", { npc: true }))).toBe("forbidden gmOnly");
  const characterId = await makeCharacter(gm, campaignId, "Spy", { npc: true });
  const finders = () => whoFinds([gm, ana, bruno, guest], (viewer) => getCharacter(viewer, characterId));
  expect(await finders()).toEqual([gm]);
  await write(gm, sceneId, "Psst.", { characterId, audience: [irene] });
  expect(await finders()).toEqual([gm, ana]);
});
