import { expect, test } from "vitest";
import { setFollowing } from "@/lib/server/campaigns/commands";
import { changeRole, removeMember } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { writeSite } from "@/lib/server/db/client";
import { revealPost } from "@/lib/server/posts/reveal";
import { updateScene } from "@/lib/server/scenes/commands";
import { gm, makePerson } from "@/lib/server/testing/cast";
import { visit, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { changeSettings, makeCharacter, makeTable, seat } from "@/lib/server/testing/table";
import {
  countUnreadNotifications,
  getInbox,
  listNotifications,
  markAllRead,
  markRead,
  openNotification,
} from "./inbox";
import { notifyAccounts } from "./notify";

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

const tell = (campaignId, person, kind, type, id) =>
  writeSite((tx) => notifyAccounts(tx, campaignId, kind, { type, id }, [person.id]));

test("pages are full and miss nothing, whatever has gone out of sight between them", async () => {
  const { campaignId, sceneId, irene, player } = await notedPlayer("Pager");
  for (let count = 0; count < 35; count++) {
    await tell(campaignId, player, "paused", "campaign", campaignId);
    await tell(campaignId, player, "late", "scene", sceneId);
  }
  await markAllRead(player);
  await updateScene(gm, sceneId, { cast: [irene] });
  const first = await getInbox(player);
  const second = await getInbox(player, { after: first.next });
  expect([first.notifications.length, second.notifications.length, second.next]).toEqual([30, 5, null]);
  expect(new Set([...first.notifications, ...second.notifications].map(({ id }) => id)).size).toBe(35);
  expect((await getInbox(player, { only: "unread" })).notifications).toEqual([]);
});

test("opening a notification leads to its subject and reads it, for its owner alone", async () => {
  const { campaignId, irene, player } = await notedPlayer("Opener");
  await markAllRead(player);
  await tell(campaignId, player, "handed", "character", irene);
  const [{ id, characterName }] = await listNotifications(player, { only: "unread" });
  expect(characterName).toBe("Irene");
  for (const attempt of [() => openNotification(gm, id), () => markRead(gm, id), () => getInbox(gm, { after: id })]) {
    expect(await refusal(attempt())).toBe("missing");
  }
  expect(await openNotification(player, id)).toBe(`/characters/${irene}`);
  expect(await countUnreadNotifications(player)).toBe(0);
});

test("a signal is for a GM only while they are one", async () => {
  const { campaignId, sceneId, player } = await notedPlayer("Deputy");
  const signals = async () => (await listNotifications(player)).filter(({ kind }) => kind === "signal").length;
  await changeRole(gm, campaignId, player.id, "gm");
  await tell(campaignId, player, "signal", "scene", sceneId);
  expect(await signals()).toBe(1);
  await changeRole(gm, campaignId, player.id, "player");
  expect(await signals()).toBe(0);
});

test("a takedown reaches someone who has left, and names nothing that they cannot see", async () => {
  const { campaignId, postId, player } = await notedPlayer("Gone");
  await tell(campaignId, player, "takenDown", "post", postId);
  await removeMember(gm, campaignId, player.id);
  await changeSettings(campaignId, { visibility: "private" });
  expect(await listNotifications(player)).toMatchObject([{ kind: "takenDown", campaignTitle: null, sceneTitle: null }]);
});
