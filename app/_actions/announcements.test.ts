import { expect, test } from "vitest";
import { gameEndpoints } from "@/app/api/v1/_api/game";
import { getStage } from "@/lib/server/game/queries";
import { newId } from "@/lib/server/site/random";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { inEnglish, perform, setSheet } from "@/lib/server/testing/game";
import { roll, rollAs } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeCharacter, makeTable } from "@/lib/server/testing/table";
import { translatorFor } from "@/messages";
import { rollAloud } from "./announcements";

const t = translatorFor("en");
const actions = gameEndpoints.find(({ method, path }) => method === "POST" && path === "/scenes/{id}/actions");

/** Ana ends Irene's turn through the API. A foe that is dying then saves behind the screen. */
async function endTurnBefore(damage: string) {
  const { campaignId, sceneId, irene } = await makeTable({ system: "d20" });
  await setSheet(irene, { actionPoints: 0 });
  const foe = await makeCharacter(gm, campaignId, "Orc", { npc: true, sheet: { hitPoints: 5, actionPoints: 0 } });
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe] });
  await perform(gm, sceneId, null, "fight.initiative");
  if (!(await getStage(gm, sceneId)).waitingOn.includes(irene)) await perform(gm, sceneId, null, "fight.next");
  await perform(gm, sceneId, null, "hazard", { figures: [foe], damage });
  const input = { nonce: newId(), characterId: irene, action: "fight.endTurn" };
  return actions.run({ viewer: ana, id: sceneId }, input);
}

test("ending a turn is answered the same whether or not it sets off a hidden roll", async () => {
  const [plain, screened] = [await endTurnBefore("1"), await endTurnBefore("6")];
  expect((await rollAs(gm, screened.id)).hidden).toBe(true);
  expect(inEnglish(screened)).toEqual({ ...inEnglish(plain), id: screened.id, url: screened.url });
  for (const { id } of [plain, screened]) expect(await rollAloud({ viewer: ana, t }, id)).toBe("Irene: End turn");
  expect(await refusal(rollAs(ana, screened.id))).toBe("missing");
  expect(await rollAloud({ viewer: bruno, t }, screened.id)).toBe("");
});

test("a roll that cannot be read out is not reported as one that failed", async () => {
  const id = await roll(gm, (await makeTable()).sceneId, { hidden: true });
  expect(await rollAloud({ viewer: ana, t }, id)).toBe("");
});
