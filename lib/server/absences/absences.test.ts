import { describe, expect, test } from "vitest";
import { removeMember } from "@/lib/server/campaigns/members";
import { db } from "@/lib/server/db/client";
import { getComposer } from "@/lib/server/drafts/composer";
import { openScene } from "@/lib/server/scenes/open";
import { ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { answer, call, edit, pageAs, postAs, roll, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeScene, makeTable } from "@/lib/server/testing/table";
import { awaited, dutiesIn, goAway, holdClock } from "@/lib/server/testing/turns";
import { endAbsence, endLapsedAbsences } from "./commands";
import { getAbsences } from "./queries";

const later = holdClock();
const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const told = async (campaignId) =>
  (await db().notification.findMany({ where: { campaignId, sceneId: null }, orderBy: { createdAt: "asc" } })).map(
    ({ accountId, kind }) => [accountId, kind],
  );

test("orders are for the player and the GMs, and the absence for those who play", async () => {
  const { campaignId, sceneId } = await makeTable();
  await goAway(ana, campaignId, { orders: "Keep the map dry.", until: dayIn(3) });
  for (const viewer of [gm, ana]) {
    expect((await pageAs(viewer, sceneId)).turns.absences).toMatchObject([{ orders: "Keep the map dry." }]);
  }
  for (const viewer of [bruno, reader, guest]) expect((await pageAs(viewer, sceneId)).turns.absences).toEqual([]);
  expect((await pageAs(gm, sceneId, { as: bruno.id })).turns.absences).toEqual([]);
  expect(await getAbsences(bruno, campaignId)).toMatchObject({
    absences: [{ player: "Ana", characters: [{ name: "Irene" }], until: dayIn(3), orders: null }],
    ownOrders: "",
  });
  for (const viewer of [reader, outsider]) {
    expect(await refusal(getAbsences(viewer, campaignId))).toBe("forbidden notAPlayer");
  }
  await removeMember(gm, campaignId, ana.id);
  expect((await getAbsences(gm, campaignId)).absences).toEqual([]);
});

test("only a player declares one, and its last day is a real one that has not passed", async () => {
  const { campaignId } = await makeTable();
  for (const viewer of [gm, reader]) {
    expect(await refusal(goAway(viewer, campaignId))).toBe("forbidden absenceIsForPlayers");
  }
  const until = (day) => refusal(goAway(ana, campaignId, { until: day }));
  for (const day of ["2099-02-30", "31/08/2099", "soon", "9999-12-31"])
    expect(await until(day)).toBe("invalid notADay");
  expect(await until(dayIn(-1))).toBe("invalid dayHasPassed");
  for (const day of [dayIn(0), "2999-12-31"]) {
    expect(await until(day)).toBe("accepted");
    expect((await getAbsences(ana, campaignId)).absences).toMatchObject([{ until: day }]);
  }
});

test("the GM is awaited in the player's place until they are back, and is told once each way", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  await write(gm, sceneId);
  await write(bruno, sceneId);
  await call(sceneId, [irene]);
  await goAway(ana, campaignId, { orders: "Run." });
  await goAway(ana, campaignId, { orders: "Hide." });
  expect(await awaited(guest, sceneId)).toEqual(["GM for Irene"]);
  expect(await dutiesIn(ana, campaignId)).toEqual([]);
  expect(await dutiesIn(gm, campaignId)).toMatchObject([{ kind: "call", characters: ["Irene"] }, { kind: "reply" }]);

  later();
  await endAbsence(ana, campaignId);
  await endAbsence(ana, campaignId);
  expect(await awaited(guest, sceneId)).toEqual(["Irene"]);
  expect(await getAbsences(ana, campaignId)).toMatchObject({ absences: [], ownOrders: "Hide." });
  expect(await told(campaignId)).toEqual([
    [gm.id, "absent"],
    [gm.id, "back"],
  ]);
});

test("it ends by itself after its last day, and that is announced once", async () => {
  const { campaignId } = await makeTable();
  await goAway(ana, campaignId, { until: dayIn(1) });
  later(24);
  await endLapsedAbsences.run();
  expect((await getAbsences(gm, campaignId)).absences).toHaveLength(1);
  later(24);
  expect((await getAbsences(gm, campaignId)).absences).toEqual([]);
  await Promise.all([endLapsedAbsences.run(), endLapsedAbsences.run()]);
  expect((await told(campaignId)).map(([, kind]) => kind)).toEqual(["absent", "back"]);
});

describe("standing in", () => {
  const speakers = async (sceneId) =>
    (await getComposer(gm, await openScene(gm, sceneId))).speakers.map(({ id }) => id);

  test("only a GM can, only during the absence, and only where the character is in the cast", async () => {
    const { campaignId, sceneId, irene, tomas } = await makeTable();
    const cabin = await makeScene(campaignId, { cast: [tomas] });
    const asIrene = (author, id = sceneId) => refusal(write(author, id, "Aye.", { characterId: irene }));
    expect([await asIrene(gm), await speakers(sceneId)]).toEqual(["forbidden notYourCharacter", []]);
    await goAway(ana, campaignId);
    expect([await asIrene(gm), await speakers(sceneId)]).toEqual(["accepted", [irene]]);
    expect([await asIrene(gm, cabin), await speakers(cabin)]).toEqual(["forbidden notYourCharacter", []]);
    expect(await asIrene(bruno)).toBe("forbidden notYourCharacter");
    await endAbsence(ana, campaignId);
    expect(await asIrene(gm)).toBe("forbidden notYourCharacter");
  });

  test("the post is labelled for good, takes the GM's rolls for the character, and is its reply", async () => {
    const { campaignId, sceneId, irene, tomas } = await makeTable();
    await goAway(ana, campaignId);
    await write(gm, sceneId);
    await write(bruno, sceneId);
    const own = await roll(ana, sceneId, { characterId: irene });
    const other = await roll(gm, sceneId, { characterId: tomas });
    const rolled = await roll(gm, sceneId, { characterId: irene });
    const answered = await answer(gm, sceneId, await call(sceneId, [irene]), { characterId: irene });
    const post = await write(gm, sceneId, "I climb.", { characterId: irene });
    expect(await awaited(bruno, sceneId)).toEqual(["GM"]);
    await endAbsence(ana, campaignId);

    expect(await postAs(guest, post)).toMatchObject({
      standIn: true,
      speaker: { name: "Irene" },
      authorName: "Gloria",
      rolls: [{ id: rolled }, { id: answered }],
    });
    expect(await db().roll.count({ where: { id: { in: [own, other] }, postId: null } })).toBe(2);
    expect((await postAs(guest, await write(ana, sceneId, "Back.", { characterId: irene }))).standIn).toBe(false);
    await expectSoundLedger(campaignId);
  });

  test("its player can read whatever was said in their character's name, but the words stay the GM's", async () => {
    const { campaignId, sceneId, irene, tomas } = await makeTable();
    await goAway(ana, campaignId);
    const whisper = (audience) => write(gm, sceneId, "Psst.", { characterId: irene, audience });
    expect(await refusal(whisper([tomas]))).toBe("invalid standInLeftOut");
    const post = await whisper([irene]);
    await endAbsence(ana, campaignId);
    expect(await whoFinds([gm, ana, bruno, guest], (viewer) => postAs(viewer, post))).toEqual([gm, ana]);
    expect(await refusal(edit(ana, post, "Mine."))).toBe("forbidden notYourPost");
    await edit(gm, post, "Psst!");
    expect((await postAs(ana, post)).standIn).toBe(true);
  });
});
