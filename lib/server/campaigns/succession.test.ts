import { expect, test } from "vitest";
import { createInvite, getInvitation } from "@/lib/server/invites/invites";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { ana, bruno, gm, outsider } from "@/lib/server/testing/cast";
import { postAs, roll, rollAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeTable } from "@/lib/server/testing/table";
import { handCampaign } from "./members";
import { getCampaign } from "./queries";

const roleOf = async (person, id) => (await getCampaign(person, id)).campaign.role;

test.each([
  ["player", "player"],
  ["reader", "reader"],
  ["none", null],
])("the secrets pass to the new GM, and the old one stays as %s", async (stayAs, role) => {
  const { campaignId, sceneId } = await makeTable();
  const secret = await write(bruno, sceneId, "For the GM", { audience: [] });
  const hidden = await roll(gm, sceneId, { hidden: true });
  const { code } = await createInvite(gm, campaignId, { role: "gm", days: 7 });

  await handCampaign(gm, campaignId, { accountId: ana.id, stayAs });
  expect([await roleOf(ana, campaignId), await roleOf(gm, campaignId)]).toEqual(["gm", role]);
  expect(await whoFinds([gm, ana], (viewer) => postAs(viewer, secret))).toEqual([ana]);
  expect(await whoFinds([gm, ana], (viewer) => rollAs(viewer, hidden))).toEqual([ana]);
  expect(await getInvitation(code)).toBeNull();
  expect((await listNotifications(ana))[0]).toMatchObject({ kind: "madeGm", subject: { id: campaignId } });
  await expectSoundLedger(campaignId);
});

test("the old GM's unposted rolls join the new GM's narration", async () => {
  const { campaignId, sceneId } = await makeTable();
  const id = await roll(gm, sceneId);
  await handCampaign(gm, campaignId, { accountId: ana.id, stayAs: "player" });
  expect((await postAs(ana, await write(gm, sceneId))).rolls).toEqual([]);
  expect((await postAs(ana, await write(ana, sceneId))).rolls).toMatchObject([{ id }]);
});

test("it goes only from a GM to another member", async () => {
  const { campaignId } = await makeTable();
  const hand = (from, to) => refusal(handCampaign(from, campaignId, { accountId: to.id, stayAs: "none" }));
  expect(await hand(ana, bruno)).toBe("forbidden gmOnly");
  expect(await hand(gm, outsider)).toBe("invalid notASuccessor");
  expect(await hand(gm, gm)).toBe("invalid notASuccessor");
  expect(await roleOf(gm, campaignId)).toBe("gm");
});
