import { expect, test } from "vitest";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { judgeRoll, roll, write } from "@/lib/server/testing/play";
import { makeScene, makeTable } from "@/lib/server/testing/table";
import { getLedgerPage } from "./page";

const { campaignId, sceneId, irene } = await makeTable();
const aside = await makeScene(campaignId, { cast: [irene] });
const posted = await roll(ana, sceneId, { characterId: irene });
await write(ana, sceneId);
const voided = await roll(bruno, sceneId);
await judgeRoll(voided, "amend", { void: true, reason: "No need" });
const hidden = await roll(gm, sceneId, { hidden: true });
const inAside = await roll(ana, aside, { characterId: irene });

test.each([
  ["everything", {}, [inAside, hidden, voided, posted], [voided, posted]],
  ["a character", { character: irene }, [inAside, posted], [posted]],
  ["a scene", { scene: aside }, [inAside], []],
  ["unposted", { state: "unposted" }, [inAside, hidden, voided], [voided]],
  ["pending", { state: "pending" }, [inAside, posted], [posted]],
  ["void", { state: "void" }, [voided], [voided]],
])("filtered by %s, it lists what each viewer may see, newest first", async (_, filter, forGm, forGuest) => {
  const listed = async (viewer) => (await getLedgerPage(viewer, campaignId, filter)).rolls.map(({ roll }) => roll.id);
  expect(await listed(gm)).toEqual(forGm);
  expect(await listed(guest)).toEqual(forGuest);
});

test("secret rolls are counted as sealed, and stay out of the charts and the filters", async () => {
  expect(await getLedgerPage(guest, campaignId, {})).toMatchObject({
    sealedEntries: 2,
    scenes: [{ id: sceneId }],
    rollers: ["Ana", "Bruno"].map((name) => ({ name, tallies: [{ sides: 20, draws: 1 }] })),
  });
});
