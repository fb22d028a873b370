import { expect, test, vi } from "vitest";
import { openCampaign } from "@/lib/server/campaigns/table";
import { gm } from "@/lib/server/testing/cast";
import { roll, write } from "@/lib/server/testing/play";
import { makeCharacter, makeTable } from "@/lib/server/testing/table";
import { writeSite } from "./client";
import { currentMoment, MOST_REMEMBERED, untilAnyWrite, untilCampaignWrite, untilTableChanges } from "./remember";

const [table, otherTable] = [await makeTable(), await makeTable()];
const campaign = async () => (await openCampaign(gm, table.campaignId)).campaign;
const counter = () => {
  let reads = 0;
  return async () => ++reads;
};

test("a read is kept until anything is written", async () => {
  const read = counter();
  // On PostgreSQL a write to another database ends it too, as other tests' do.
  await expect
    .poll(async () => (await untilAnyWrite(["any"], read)) === (await untilAnyWrite(["any"], read)))
    .toBe(true);
  for (const change of [
    () => write(gm, otherTable.sceneId),
    () => writeSite((tx) => tx.account.update({ where: { id: gm.id }, data: { locale: "en" } })),
  ]) {
    const before = await untilAnyWrite(["any"], read);
    await change();
    expect(await untilAnyWrite(["any"], read)).toBe(before + 1);
  }
});

test("a moment read during a write is over once that write commits", async () => {
  const during = await writeSite(async (tx) => {
    await tx.account.update({ where: { id: gm.id }, data: { locale: "es" } });
    return currentMoment();
  });
  expect(await currentMoment()).not.toBe(during);
});

test("a campaign's read outlasts writes elsewhere, and not one to the campaign", async () => {
  const read = counter();
  const ask = async () => untilCampaignWrite(await campaign(), ["one"], read);
  expect(await ask()).toBe(1);
  await write(gm, otherTable.sceneId);
  expect(await ask()).toBe(1);
  await write(gm, table.sceneId);
  expect(await ask()).toBe(2);
});

test("a read of who is at the table outlasts posts and rolls, and no other write to the campaign", async () => {
  const read = counter();
  const ask = async () => untilTableChanges(await campaign(), ["table"], read);
  expect(await ask()).toBe(1);
  await roll(gm, table.sceneId);
  await write(gm, table.sceneId);
  expect(await ask()).toBe(1);
  await makeCharacter(gm, table.campaignId, "The pilot");
  expect(await ask()).toBe(2);
});

test("a failure is not kept", async () => {
  const read = vi.fn().mockRejectedValueOnce(new Error("Lost")).mockResolvedValue("found");
  await expect(untilCampaignWrite(await campaign(), ["failing"], read)).rejects.toThrow("Lost");
  expect(await untilCampaignWrite(await campaign(), ["failing"], read)).toBe("found");
});

test("the oldest read makes room for new ones", async () => {
  const [row, read] = [await campaign(), counter()];
  await untilCampaignWrite(row, ["oldest"], read);
  for (let key = 0; key < MOST_REMEMBERED; key++) await untilCampaignWrite(row, [key], async () => key);
  expect(await untilCampaignWrite(row, ["oldest"], read)).toBe(2);
});
