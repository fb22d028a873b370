import { expect, test } from "vitest";
import { admin, ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { postAs, roll, threadAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeCharacter, makeScene, makeTable, seat } from "@/lib/server/testing/table";
import { changeRole, listMembers, removeMember } from "./members";

test("only players and GMs post, roll and make characters", async () => {
  const { campaignId, sceneId } = await makeTable();
  for (const act of [
    (viewer) => write(viewer, sceneId),
    (viewer) => roll(viewer, sceneId),
    (viewer) => makeCharacter(viewer, campaignId, "Pilar"),
  ]) {
    for (const person of [gm, ana]) expect(await refusal(act(person))).toBe("accepted");
    for (const person of [reader, outsider, admin]) expect(await refusal(act(person))).toBe("forbidden notAPlayer");
    expect(await refusal(act(guest))).toBe("unauthenticated signInRequired");
  }
});

test("only a GM manages members, and to an outsider a private campaign is missing", async () => {
  const { campaignId } = await makeTable({ visibility: "private" });
  for (const act of [
    (viewer) => listMembers(viewer, campaignId),
    (viewer) => changeRole(viewer, campaignId, ana.id, "gm"),
    (viewer) => removeMember(viewer, campaignId, bruno.id),
  ]) {
    expect(await refusal(act(ana))).toBe("forbidden gmOnly");
    expect(await refusal(act(admin))).toBe("missing");
  }
  expect(await refusal(changeRole(gm, campaignId, outsider.id, "player"))).toBe("missing");
});

test("anyone may leave, except the last GM", async () => {
  const { campaignId } = await makeTable();
  await removeMember(reader, campaignId, reader.id);
  expect(await refusal(removeMember(gm, campaignId, gm.id))).toBe("conflict lastGm");
  expect(await refusal(changeRole(gm, campaignId, gm.id, "player"))).toBe("conflict lastGm");
  await changeRole(gm, campaignId, ana.id, "gm");
  await removeMember(gm, campaignId, gm.id);
  expect(await listMembers(ana, campaignId)).toMatchObject([
    { name: "Ana", role: "gm" },
    { name: "Bruno", role: "player" },
  ]);
});

test("two GMs who leave at once do not orphan the campaign", async () => {
  const { campaignId } = await makeTable();
  await changeRole(gm, campaignId, ana.id, "gm");
  const outcomes = await Promise.all([gm, ana].map((person) => refusal(removeMember(person, campaignId, person.id))));
  expect(outcomes.sort()).toEqual(["accepted", "conflict lastGm"]);
});

test("a removed player sees what a guest sees, and has their secrets back on returning", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const open = await write(ana, sceneId);
  const own = await write(ana, sceneId, "Mine", { audience: [] });
  const received = await write(gm, sceneId, "Yours", { audience: [irene] });
  const aside = await makeScene(campaignId, { cast: [irene] });

  await removeMember(gm, campaignId, ana.id);
  expect(await threadAs(ana, sceneId)).toEqual([open]);
  expect(await postAs(ana, open)).toEqual(await postAs(guest, open));
  expect(await refusal(threadAs(ana, aside))).toBe("missing");
  expect(await refusal(write(gm, sceneId, "Gone", { audience: [irene] }))).toBe("invalid unknownRecipient");

  await seat(campaignId, ana, "player");
  expect(await threadAs(ana, sceneId)).toEqual([open, own, received]);
});
