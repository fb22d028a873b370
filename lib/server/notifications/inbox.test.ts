import { expect, test } from "vitest";
import { setFollowing } from "@/lib/server/campaigns/commands";
import { changeRole, removeMember } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { revealPost } from "@/lib/server/posts/reveal";
import { updateScene } from "@/lib/server/scenes/commands";
import { gm, makePerson } from "@/lib/server/testing/cast";
import { visit, write } from "@/lib/server/testing/play";
import { changeSettings, makeCharacter, makeTable, seat } from "@/lib/server/testing/table";
import { countUnreadNotifications, listNotifications, markAllRead } from "./inbox";

/** A new player, whose one notification is of a note on a secret post. */
async function notedPlayer(name) {
  const table = await makeTable();
  const player = await makePerson(name);
  await seat(table.campaignId, player, "player");
  const audience = [await makeCharacter(player, table.campaignId, name)];
  const postId = await write(gm, table.sceneId, "Secret", { audience, privateNotes: [{ text: "Psst", audience }] });
  return { ...table, player, postId };
}

test.each([
  ["opening its page", visit],
  ["marking all read", markAllRead],
])("a notification is read by %s", async (name, read) => {
  const { player, sceneId, postId } = await notedPlayer(name);
  expect(await listNotifications(player)).toMatchObject([{ kind: "noted", subject: { id: postId }, read: false }]);
  expect(await countUnreadNotifications(player)).toBe(1);
  await read(player, sceneId);
  expect(await countUnreadNotifications(player)).toBe(0);
});

test.each([
  ["removed", ({ campaignId, player }) => removeMember(gm, campaignId, player.id)],
  ["made a reader", ({ campaignId, player }) => changeRole(gm, campaignId, player.id, "reader")],
  ["left out of the cast", ({ sceneId, irene }) => updateScene(gm, sceneId, { cast: [irene] })],
])("a player who is %s is left no unread mark of what they cannot open", async (name, loseSight) => {
  const table = await notedPlayer(name);
  await loseSight(table);
  expect(await countUnreadNotifications(table.player)).toBe(0);
  expect(await listNotifications(table.player)).toEqual([]);
  const { scenes } = await getCampaignOverview(table.player, table.campaignId);
  expect(scenes.filter(({ unread }) => unread > 0)).toEqual([]);
});

test("when a campaign turns private its followers lose their notifications, and its members do not", async () => {
  const { campaignId, postId, player } = await notedPlayer("Member");
  const follower = await makePerson("Follower");
  await setFollowing(follower, campaignId, true);
  await revealPost(gm, postId, { audience: "everyone", rolls: true });
  expect(await countUnreadNotifications(follower)).toBe(1);
  await changeSettings(campaignId, { visibility: "private" });
  expect([await countUnreadNotifications(follower), await countUnreadNotifications(player)]).toEqual([0, 1]);
});
