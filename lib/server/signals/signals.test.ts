import { expect, test } from "vitest";
import { handCampaign } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { db } from "@/lib/server/db/client";
import { listNotifications, markAllRead } from "@/lib/server/notifications/inbox";
import { ana, bruno, gm, outsider, reader } from "@/lib/server/testing/cast";
import { refusal } from "@/lib/server/testing/refusals";
import { makeScene, makeTable } from "@/lib/server/testing/table";
import { handleSignal, isOnlyPlayer, listSignals, sendSignal } from "./signals";

const signal = (person, sceneId, text = "", kind = "pause") => sendSignal(person, sceneId, { kind, text });
const told = async (person, sceneId) =>
  (await listNotifications(person)).filter(({ kind, subject }) => kind === "signal" && subject.id === sceneId).length;

test("what is stored is the same whoever sends it", async () => {
  const { campaignId, sceneId } = await makeTable();
  const stored = [];
  for (const sender of [ana, bruno]) {
    await signal(sender, sceneId, "Too much", "change");
    const { id, ...row } = await db().signal.findFirst({ where: { campaignId, handled: false } });
    stored.push(row);
    await handleSignal(gm, id);
  }
  expect(stored[0]).toEqual(stored[1]);
  expect(stored[0].createdAt.toISOString()).toMatch(/T00:00:00.000Z$/);
  expect(await db().throttle.count()).toBe(0);
  expect(await db().notification.findMany({ where: { campaignId } })).toMatchObject([
    { accountId: gm.id },
    { accountId: gm.id },
  ]);
});

test("only the GMs of the day see it and handle it", async () => {
  const { campaignId, sceneId } = await makeTable();
  await signal(ana, sceneId, "Spiders");
  const [{ id, ...shown }] = await listSignals(gm, campaignId);
  expect(shown).toEqual({ sceneId, sceneTitle: "The quay", kind: "pause", text: "Spiders" });
  expect((await getCampaignOverview(ana, campaignId)).signals).toEqual([]);
  expect(await refusal(listSignals(ana, campaignId))).toBe("forbidden gmOnly");
  expect(await refusal(handleSignal(ana, id))).toBe("missing");
  expect([await told(gm, sceneId), await told(bruno, sceneId)]).toEqual([1, 0]);

  await handCampaign(gm, campaignId, { accountId: bruno.id, stayAs: "player" });
  expect(await told(gm, sceneId)).toBe(0);
  await handleSignal(bruno, id);
  expect(await listSignals(bruno, campaignId)).toEqual([]);
});

test("a flood makes one notification and a short list, and silences nobody", async () => {
  const { campaignId, sceneId } = await makeTable();
  const flood = Array.from({ length: 30 }, (_, index) => refusal(signal(ana, sceneId, `No ${index}`)));
  expect((await Promise.all(flood)).filter((answer) => answer === "tooMany tooManySignals")).toHaveLength(20);
  for (let again = 0; again < 3; again++) await signal(bruno, sceneId);
  expect(await listSignals(gm, campaignId)).toHaveLength(11);
  expect(await told(gm, sceneId)).toBe(1);

  for (const { id } of await listSignals(gm, campaignId)) await handleSignal(gm, id);
  await signal(bruno, sceneId);
  expect(await told(gm, sceneId)).toBe(2);
  await markAllRead(gm);
  await signal(ana, sceneId, "Something else");
  expect(await told(gm, sceneId)).toBe(3);
});

test("it comes from those who play in the scene, who are told when they play alone", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const cellar = await makeScene(campaignId, { cast: [irene] });
  for (const person of [reader, outsider]) expect(await refusal(signal(person, sceneId))).toBe("forbidden notAPlayer");
  expect(await refusal(signal(bruno, cellar))).toBe("missing");
  expect([await isOnlyPlayer(ana, sceneId), await isOnlyPlayer(ana, cellar)]).toEqual([false, true]);
});
