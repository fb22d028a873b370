import { afterEach, expect, test, vi } from "vitest";
import { changeRole, removeMember } from "@/lib/server/campaigns/members";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { admin, ana, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable, seat } from "@/lib/server/testing/table";
import { acceptInvite, createInvite, getInvitation, listInvites, revokeInvite } from "./invites";

const DAY = 24 * 60 * 60 * 1000;

const invite = (campaignId, role, inviter = gm) => createInvite(inviter, campaignId, { role, days: 7 });
const roleOf = async (person, campaignId) => (await getCampaign(person, campaignId)).campaign.role;

afterEach(() => vi.useRealTimers());

test("a player's link opens a private campaign to everyone who holds it", async () => {
  const { campaignId } = await makeTable({ visibility: "private" });
  const { code, url } = await invite(campaignId, "player");
  expect(url).toBe(`http://127.0.0.1:3000/invites/${code}`);
  expect(await getInvitation(code)).toMatchObject({ title: "The Salt Road", role: "player" });
  for (const person of [outsider, admin]) {
    expect(await acceptInvite(person, code)).toBe(campaignId);
    expect(await roleOf(person, campaignId)).toBe("player");
  }
  expect(await refusal(acceptInvite(guest, code))).toBe("unauthenticated signInRequired");
});

test("only a GM makes, lists and revokes links", async () => {
  const { campaignId } = await makeTable();
  const { id } = await invite(campaignId, "reader");
  for (const person of [ana, reader, outsider, admin]) {
    expect(await refusal(invite(campaignId, "player", person))).toBe("forbidden gmOnly");
    expect(await refusal(listInvites(person, campaignId))).toBe("forbidden gmOnly");
    expect(await refusal(revokeInvite(person, campaignId, id))).toBe("forbidden gmOnly");
  }
});

test("a GM's link works once, also for two people at the same moment", async () => {
  const { campaignId } = await makeTable();
  const { code } = await invite(campaignId, "gm");
  const outcomes = await Promise.all([outsider, admin].map((person) => refusal(acceptInvite(person, code))));
  expect(outcomes.sort()).toEqual(["accepted", "missing"]);
  expect(await getInvitation(code)).toBeNull();
});

test("a link raises a role, never lowers one, and is not used up by changing nothing", async () => {
  const { campaignId } = await makeTable();
  await seat(campaignId, ana, "reader");
  await seat(campaignId, reader, "player");
  expect([await roleOf(ana, campaignId), await roleOf(reader, campaignId)]).toEqual(["player", "player"]);
  const { code } = await invite(campaignId, "gm");
  await acceptInvite(gm, code);
  await acceptInvite(ana, code);
  expect(await roleOf(ana, campaignId)).toBe("gm");
});

test("a link expires", async () => {
  const { campaignId } = await makeTable();
  const { code } = await invite(campaignId, "player");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 6 * DAY });
  expect(await getInvitation(code)).not.toBeNull();
  vi.setSystemTime(Date.now() + 2 * DAY);
  expect(await refusal(acceptInvite(outsider, code))).toBe("missing");
  expect(await listInvites(gm, campaignId)).toEqual([]);
});

test("a link is revoked through its own campaign alone", async () => {
  const [one, other] = [await makeTable(), await makeTable()];
  const { id, code } = await invite(one.campaignId, "player");
  await revokeInvite(gm, other.campaignId, id);
  expect(await getInvitation(code)).not.toBeNull();
  await revokeInvite(gm, one.campaignId, id);
  expect(await refusal(acceptInvite(outsider, code))).toBe("missing");
});

test.each([
  ["demoted", (campaignId) => changeRole(gm, campaignId, outsider.id, "player")],
  ["removed", (campaignId) => removeMember(gm, campaignId, outsider.id)],
])("the links of a GM who is %s stop working", async (_, standDown) => {
  const { campaignId } = await makeTable();
  await seat(campaignId, outsider, "gm");
  const { code } = await invite(campaignId, "gm", outsider);
  await standDown(campaignId);
  expect(await refusal(acceptInvite(outsider, code))).toBe("missing");
});

test("a link works in capitals, and with the full stop of the sentence that it came in", async () => {
  const { campaignId } = await makeTable();
  const pasted = `${(await invite(campaignId, "player")).code.toUpperCase()}.`;
  expect(await getInvitation(pasted)).toMatchObject({ campaignId });
  expect(await acceptInvite(outsider, pasted)).toBe(campaignId);
});
