import { expect, test } from "vitest";
import { endAbsence } from "@/lib/server/absences/commands";
import { setTerms } from "@/lib/server/campaigns/commands";
import { setState } from "@/lib/server/campaigns/state";
import { db } from "@/lib/server/db/client";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { write } from "@/lib/server/testing/play";
import { makeTable } from "@/lib/server/testing/table";
import { goAway, holdClock } from "@/lib/server/testing/turns";
import { remindTheLate } from "./reminders";

const later = holdClock();

/** A post a day, and Ana owes a reply. `after` lets hours pass, and gives all who have been reminded so far. */
async function owing(pace: number | null = 7) {
  const table = await makeTable();
  const { campaignId, sceneId } = table;
  await setTerms(gm, campaignId, { pace });
  await write(gm, sceneId);
  await write(bruno, sceneId);
  const after = async (hours) => {
    later(hours);
    await Promise.all([remindTheLate.run(), remindTheLate.run()]);
    const sent = await db().notification.findMany({
      where: { sceneId, kind: "late" },
      include: { account: true },
      orderBy: { createdAt: "asc" },
    });
    return sent.map(({ account }) => account.name);
  };
  return { ...table, after };
}

test("whoever is late is reminded once for each wait, though two processes look at once", async () => {
  const { sceneId, after } = await owing();
  expect(await after(23)).toEqual([]);
  expect(await after(2)).toEqual(["Ana"]);
  await write(gm, sceneId, "Anyone?");
  await write(bruno, sceneId);
  expect(await after(500)).toEqual(["Ana"]);
  later();
  await write(ana, sceneId);
  expect(await after(25)).toEqual(["Ana", "Gloria"]);
  await write(gm, sceneId);
  await write(bruno, sceneId);
  expect(await after(25)).toEqual(["Ana", "Gloria", "Ana"]);
});

test("without a pace nobody is late", async () => {
  expect(await (await owing(null)).after(5000)).toEqual([]);
});

test("nobody is reminded during a pause, nor late for it", async () => {
  const { campaignId, after } = await owing();
  await setState(gm, campaignId, "paused");
  expect(await after(100)).toEqual([]);
  await setState(gm, campaignId, "playing");
  expect(await after(23)).toEqual([]);
  expect(await after(2)).toEqual(["Ana"]);
});

test("the GM is reminded in an absent player's place, who is not late on coming back", async () => {
  const { campaignId, sceneId, after } = await owing();
  later(20);
  await goAway(ana, campaignId);
  expect(await after(23)).toEqual([]);
  expect(await after(2)).toEqual(["Gloria"]);
  later();
  await write(gm, sceneId, "Irene follows in silence.");
  await write(bruno, sceneId);
  expect(await after(25)).toEqual(["Gloria", "Gloria"]);
  await endAbsence(ana, campaignId);
  expect(await after(23)).toEqual(["Gloria", "Gloria"]);
  expect(await after(2)).toEqual(["Gloria", "Gloria", "Ana"]);
});

test("a private reply is a reply", async () => {
  const { sceneId, after } = await owing();
  await write(ana, sceneId, "Psst.", { audience: [] });
  expect(await after(25)).toEqual(["Gloria"]);
});
