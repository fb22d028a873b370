import { expect, test } from "vitest";
import { setTerms } from "@/lib/server/campaigns/commands";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { setState } from "@/lib/server/campaigns/state";
import { parseInput } from "@/lib/server/input";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { exportCharacter, getSheet } from "@/lib/server/sheets/queries";
import { admin, ana, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { setSheet } from "@/lib/server/testing/game";
import { whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable, seat } from "@/lib/server/testing/table";
import {
  applicationEditInput,
  applicationInput,
  apply,
  decideApplication,
  decisionInput,
  editApplication,
  withdrawApplication,
} from "./commands";
import { getApplication, listApplications } from "./queries";

async function recruiting(openSeats = 1, campaign = {}) {
  const table = await makeTable({ system: "d20", ...campaign });
  await setTerms(gm, table.campaignId, { openSeats });
  return table;
}

const send = async (person, id, more = {}, file?) =>
  apply(person, id, parseInput(applicationInput, { name: "Marta", ...more }), file);
const decide = async (id, decision, reply = "", by = gm) =>
  decideApplication(by, id, parseInput(decisionInput, { decision, reply }));
const latest = async (person) => (await listNotifications(person))[0]?.kind;

test("accepting makes a player and their character, and takes a seat", async () => {
  const { campaignId, sceneId } = await recruiting(2);
  const id = await send(outsider, campaignId, { description: "A cook.", message: "Daily.", sheet: { gear: "Ladle" } });
  expect(await latest(gm)).toBe("applied");
  await decide(id, "accept", "Welcome");

  const { campaign, characters } = await getCampaignOverview(outsider, campaignId);
  expect(campaign).toMatchObject({ role: "player", openSeats: 1 });
  const [marta] = characters.filter(({ own }) => own);
  expect(await getSheet(outsider, marta.id)).toMatchObject({ accepted: true, own: { values: { gear: "Ladle" } } });
  await write(outsider, sceneId, "Soup!", { characterId: marta.id });
  expect(await getApplication(outsider, id)).toMatchObject({ state: "accepted", reply: "Welcome", name: "Marta" });
  expect(await latest(outsider)).toBe("accepted");
});

const change = async (id, changes, by = outsider) =>
  editApplication(by, id, parseInput(applicationEditInput, { revision: 1, ...changes }));

test("its applicant edits an open application, and the GM accepts only what they have read", async () => {
  const { campaignId } = await recruiting();
  const id = await send(outsider, campaignId, { description: "A cook.", message: "Daily.", sheet: { gear: "Ladle" } });
  await Promise.all([1, 2].map(() => change(id, { name: "Berta", message: "", sheet: { strength: 18 } })));
  const edited = { name: "Berta", description: "A cook.", message: "", sheet: { gear: "Ladle", strength: 18 } };
  expect(await getApplication(gm, id)).toMatchObject({ ...edited, revision: 2 });

  const accept = (revision) => decideApplication(gm, id, { decision: "accept", reply: "", revision });
  expect(await refusal(accept(1))).toBe("conflict staleApplication");
  await accept(2);
  const [berta] = (await getCampaignOverview(outsider, campaignId)).characters.filter(({ own }) => own);
  expect((await getSheet(outsider, berta.id)).own.values).toMatchObject(edited.sheet);
  expect(await refusal(change(id, { revision: 2, name: "Late" }))).toBe("conflict applicationSettled");
});

test("an edit of an application is refused if it is another's, stale or unsound, and changes nothing", async () => {
  const id = await send(outsider, (await recruiting()).campaignId);
  const before = await getApplication(gm, id);
  expect(await refusal(change(id, { name: "Mine" }, gm))).toBe("forbidden notYourApplication");
  expect(await refusal(change(id, { name: "Mine" }, reader))).toBe("missing");
  expect(await refusal(change(id, { name: "Old", revision: 2 }))).toBe("conflict staleApplication");
  expect(await refusal(change(id, { name: " " }))).toBe("invalid required");
  expect(await refusal(change(id, { sheet: { strength: "lots" } }))).toMatch(/^invalid/);
  await change(id, {});
  expect(await getApplication(gm, id)).toEqual(before);
});

test("the last seat is given once, and an application is answered once", async () => {
  const { campaignId } = await recruiting();
  const [one, other] = [await send(outsider, campaignId), await send(reader, campaignId)];
  const answers = await Promise.all([one, one, other].map((id) => refusal(decide(id, "accept"))));
  // They race, so either applicant may get the seat.
  expect([
    ["accepted", "conflict applicationSettled", "conflict noSeats"],
    ["accepted", "conflict noSeats", "conflict noSeats"],
  ]).toContainEqual(answers.toSorted());
  const { campaign, characters } = await getCampaignOverview(gm, campaignId);
  expect([campaign.openSeats, characters.length]).toEqual([0, 3]);
  expect((await getApplication(reader, other)).state).toBe("open");
  expect(await refusal(send(admin, campaignId))).toBe("conflict noSeats");
});

test("someone invited meanwhile gets the character, and takes no seat", async () => {
  const { campaignId } = await recruiting();
  const id = await send(outsider, campaignId);
  await seat(campaignId, outsider, "gm");
  await decide(id, "accept");
  expect((await getCampaignOverview(outsider, campaignId)).campaign).toMatchObject({ role: "gm", openSeats: 1 });
});

test("an application is for its applicant and the GMs", async () => {
  const { campaignId } = await recruiting();
  const id = await send(outsider, campaignId);
  const people = [gm, ana, reader, outsider, admin];
  expect(await whoFinds(people, (person) => getApplication(person, id))).toEqual([gm, outsider]);
  expect(await whoFinds(people, async (person) => (await listApplications(person, campaignId))[0])).toEqual([
    gm,
    outsider,
  ]);
  const counted = async (viewer) => (await getCampaignOverview(viewer, campaignId)).recruitment.waiting;
  expect(await whoFinds([...people, guest], counted)).toEqual([gm, outsider]);
  expect(await refusal(decide(id, "accept", "", ana))).toBe("missing");
  expect(await refusal(decide(id, "accept", "", outsider))).toBe("forbidden gmOnly");
  expect(await refusal(withdrawApplication(gm, id))).toBe("forbidden notYourApplication");
});

test("one may be declined with a reply or withdrawn, and sent again only so often", async () => {
  const { campaignId } = await recruiting();
  const first = await send(outsider, campaignId);
  expect(await refusal(send(outsider, campaignId))).toBe("conflict alreadyApplied");
  expect(await refusal(decide(first, "decline", " "))).toBe("invalid replyRequired");
  await decide(first, "decline", "We need a medic.");
  expect(await latest(outsider)).toBe("declined");
  for (let again = 0; again < 2; again++) await withdrawApplication(outsider, await send(outsider, campaignId));
  const all = await listApplications(outsider, campaignId);
  expect(all.map(({ state }) => state).sort()).toEqual(["declined", "withdrawn", "withdrawn"]);
  expect(await refusal(decide(all[0].id, "accept"))).toBe("conflict applicationSettled");
  expect(await refusal(send(outsider, campaignId))).toBe("tooMany tooManyApplications");
});

test("the character may come from a file, and is checked like any other", async () => {
  const { campaignId, irene } = await recruiting();
  await setSheet(irene, { gear: "Sextant" });
  const id = await send(outsider, campaignId, { name: "" }, new Blob([await exportCharacter(ana, irene)]));
  expect(await getApplication(gm, id)).toMatchObject({ name: "Irene", sheet: { gear: "Sextant" } });
  expect(await refusal(send(admin, campaignId, { name: "" }))).toBe("invalid required");
  expect(await refusal(send(admin, campaignId, { readyMade: "nobody" }))).toBe("invalid notAnOption");
});

test("who cannot apply", async () => {
  const { campaignId } = await recruiting();
  expect(await refusal(send(ana, campaignId))).toBe("forbidden alreadyPlaying");
  expect(await refusal(send(guest, campaignId))).toBe("unauthenticated signInRequired");
  expect(await refusal(send(outsider, (await recruiting(1, { visibility: "private" })).campaignId))).toBe("missing");
  await setState(gm, campaignId, "finished");
  expect(await refusal(send(outsider, campaignId))).toBe("conflict noSeats");
});
