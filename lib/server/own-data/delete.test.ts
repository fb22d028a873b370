import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMER_MEMBER } from "@/lib/former-member";
import { verifyLedger } from "@/lib/ledger/verify";
import { createAccount } from "@/lib/server/accounts/accounts";
import { startSignIn } from "@/lib/server/accounts/sign-ins";
import { createToken, personOfToken } from "@/lib/server/accounts/tokens";
import { exported, imported } from "@/lib/server/archive/testing/archives";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { removeMember } from "@/lib/server/campaigns/members";
import { updateCharacter } from "@/lib/server/characters/commands";
import { db } from "@/lib/server/db/client";
import { draftInput, saveDraft } from "@/lib/server/drafts/drafts";
import { readImage } from "@/lib/server/images/read";
import { acceptInvite } from "@/lib/server/invites/invites";
import { listAuthors } from "@/lib/server/invites/reclaim";
import { exportLedger } from "@/lib/server/ledger/export";
import { actOnAccount } from "@/lib/server/moderation/accounts";
import { readLog } from "@/lib/server/moderation/log";
import { reportPost } from "@/lib/server/moderation/report";
import { restore, settleReport, takeDown } from "@/lib/server/moderation/take-down";
import { listOwnTakedowns } from "@/lib/server/moderation/takedowns";
import { admin, ana, bruno, gm, guest, makePerson, PASSWORD } from "@/lib/server/testing/cast";
import { perform, setSheet, until } from "@/lib/server/testing/game";
import { CALLER, PICTURE, reportsFor, upload } from "@/lib/server/testing/moderation";
import { answer, call, edit, judgeRoll, postAs, roll, rollAs, visit, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { storedRows } from "@/lib/server/testing/stored";
import { expectSoundLedger, makeCharacter, makeTable, seat } from "@/lib/server/testing/table";
import { deleteAccount, listSolelyRun, PERSONAL_TABLES } from "./delete";

const leave = (person, more = {}) =>
  deleteAccount(person, { password: PASSWORD, posts: "keep", archive: false, ...more }, CALLER);

/** Every "Table.column" in the database that holds the text. */
async function columnsHolding(text: string) {
  const found = Object.entries(await storedRows()).flatMap(([table, rows]) =>
    rows
      .flatMap(Object.entries)
      .flatMap(([column, value]) => (String(value).toLowerCase().includes(text) ? `${table}.${column}` : [])),
  );
  return [...new Set(found)].sort();
}

/** A player who has left a bit of everything, with `word` in all that they wrote. */
async function veteran(name: string, word: string) {
  const person = await createAccount({ name, password: PASSWORD, email: `${name}@example.com` });
  const table = await makeTable();
  const { campaignId, sceneId, tomas } = table;
  await seat(campaignId, person, "player");
  const characterId = await makeCharacter(person, campaignId, "Nadia");
  await updateCharacter(person, characterId, { name: "Nadia", description: word }, PICTURE);
  const [posted, unposted] = [await upload(person, campaignId), await upload(person, campaignId)];
  const rollId = await roll(person, sceneId, { reason: word, difficulty: 10 });
  const postId = await write(person, sceneId, word, { privateNotes: [{ text: word, audience: [] }] });
  await edit(person, postId, `${word} ${posted.markup}`, { notes: word });
  await reportPost(bruno, postId, { reason: "Odd" });
  await reportPost(person, await write(bruno, sceneId), { reason: name });
  await answer(person, sceneId, await call(sceneId, [characterId]));
  await setSheet(characterId, {
    weapons: [{ id: "gun", name: "Gun", kind: "firearm", damage: 2, range: 25, capacity: 99 }],
  });
  const missId = await until(async () => {
    const id = await perform(person, sceneId, characterId, "shoot", { target: tomas, range: "short", modifier: -20 });
    return (
      (await rollAs(gm, id)).results[0].outcome === "failure" &&
      (await rollAs(gm, id)).rolled.faces.every((face) => face > 1) &&
      id
    );
  });
  const draft = { key: "k", text: name, notes: "", speaker: "none", alias: "", audience: [], privateNotes: [] };
  await saveDraft(person, sceneId, draftInput.parse(draft), null);
  await visit(person, sceneId);
  await startSignIn({ name, password: PASSWORD }, CALLER);
  return { ...table, person, posted, unposted, rollId, missId, postId, token: await createToken(person, name) };
}

test("every column of the schema that could name an account has been thought of", () => {
  const schema = readFileSync("prisma/schema.prisma", "utf8");
  const columns = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)].flatMap(([, model, body]) =>
    [...body.matchAll(/^ +(\w+Id) /gm)].map(([, column]) => ({ model, column })),
  );
  const unlessSuspended = "formerName";
  const personal = columns.filter(({ column }) => column === "accountId").map(({ model }) => model.toLowerCase());
  expect([...PERSONAL_TABLES, unlessSuspended].map((name) => name.toLowerCase()).sort()).toEqual(personal.sort());

  const deleted = ["accountId", "inviterId", "reporterId"];
  const pointAtTheEmptiedRow = "admin author decider editor gm owner reclaims roller uploader".split(" ");
  const things = "call campaign character image ledger note portrait post roll scene subject".split(" ");
  const known = [...deleted, ...[...pointAtTheEmptiedRow, ...things].map((name) => `${name}Id`)];
  expect(columns.filter(({ column }) => !known.includes(column))).toEqual([]);
});

test.each(["keep", "erase"])("with %s, nothing personal is left, and the ledger only grew", async (posts) => {
  const [name, word] = [`leaver${posts}`, `written${posts}`];
  const { person, campaignId, token, missId, ...left } = await veteran(name, word);
  const { head } = await exportLedger(gm, campaignId);
  const { rolled } = await rollAs(gm, left.rollId);
  expect(await columnsHolding(name)).toEqual(
    expect.arrayContaining(["Account.email", "LedgerEntry.entry", "Replay.state"]),
  );
  await leave(person, { posts });

  // The amendment turns a miss into a hit, and so logs a step for its damage.
  await judgeRoll(missId, "amend", { reason: "Point blank", modifier: 60 });
  expect((await rollAs(gm, missId)).action.steps.length).toBeGreaterThan(1);
  expect(await columnsHolding(name)).toEqual([]);
  expect((await columnsHolding(person.id)).filter((column) => /\.(account|reporter|inviter)Id/.test(column))).toEqual(
    [],
  );
  await expectSoundLedger(campaignId);
  expect((await verifyLedger(await exportLedger(gm, campaignId), { knownHeads: [head] })).problems).toEqual([]);

  const kept = posts === "keep";
  expect((await columnsHolding(word)).length > 0).toBe(kept);
  expect(await postAs(guest, left.postId)).toMatchObject({
    authorName: FORMER_MEMBER,
    html: kept ? expect.stringContaining(word) : "",
    rolls: [{ rolled, reason: kept ? word : "" }],
  });
  expect(await refusal(readImage(guest, left.posted.id))).toBe(kept ? "accepted" : "missing");
  expect(await columnsHolding(left.unposted.id)).toEqual([]);
  expect(await refusal(personOfToken(token))).toBe("unauthenticated badToken");
  expect(await refusal(startSignIn({ name, password: PASSWORD }, CALLER))).toBe("invalid wrongSignIn");
  expect((await makePerson(name)).id).not.toBe(person.id);
});

test("a suspension outlasts the account: its name and address stay taken, and what was reported stays", async () => {
  const { person, campaignId, sceneId, postId, posted, unposted } = await veteran("outcast", "insult");
  await reportPost(bruno, await write(person, sceneId, "harmless"), { reason: "Groundless" });
  await settleReport(admin, (await reportsFor("Groundless"))[0].id, { takeDown: "nothing", reason: "Fine" });
  await reportPost(gm, postId, { reason: "Abuse" });
  await actOnAccount(admin, person.id, { act: "suspend", reason: "Abuse" });
  await Promise.all([1, 2].map(() => refusal(leave(person, { posts: "erase" }))));

  expect(await postAs(guest, postId)).toMatchObject({ authorName: FORMER_MEMBER, html: "" });
  expect(await reportsFor("Abuse")).toMatchObject([{ html: expect.stringContaining("insult") }]);
  expect(await refusal(readImage(admin, posted.id))).toBe("accepted");
  expect(await refusal(readImage(guest, posted.id))).toBe("missing");
  expect(await db().revision.count({ where: { postId, text: { contains: "insult" } } })).toBe(1);
  expect(await columnsHolding("insult")).toEqual(["Revision.notes", "Revision.text"]);
  expect([await columnsHolding("harmless"), await columnsHolding(unposted.id)]).toEqual([[], []]);
  await expectSoundLedger(campaignId);

  expect(await columnsHolding("outcast")).toEqual(["FormerName.email", "FormerName.name", "FormerName.nameKey"]);
  expect((await readLog(admin, {})).entries[0]).toMatchObject({ act: "suspend", subjectName: "outcast" });
  expect(await refusal(makePerson("Outcast"))).toBe("conflict nameTaken");
  for (const name of ["outcast", "outcast@example.com"]) {
    expect(await refusal(startSignIn({ name, password: PASSWORD }, CALLER))).toBe("invalid wrongSignIn");
  }
  expect(await refusal(actOnAccount(admin, person.id, { act: "reinstate", reason: "Sorry" }))).toBe("missing");

  const dismissal = { takeDown: "nothing", reason: "Banter" };
  await settleReport(admin, (await reportsFor("Abuse"))[0].id, dismissal);
  expect(await columnsHolding("insult")).toEqual(["Revision.notes", "Revision.text"]);
  await settleReport(admin, (await db().report.findFirst({ where: { postId } })).id, dismissal);
  expect([await columnsHolding("insult"), await columnsHolding(posted.id)]).toEqual([[], []]);
});

test("a text that was kept for a report is erased when the report goes with its reporter's account", async () => {
  const { campaignId, sceneId } = await makeTable();
  const [author, reporter] = [await makePerson("heckler"), await makePerson("witness")];
  await seat(campaignId, author, "player");
  const image = await upload(author, campaignId);
  await reportPost(reporter, await write(author, sceneId, `jeering ${image.markup}`), { reason: "Rude" });
  await actOnAccount(admin, author.id, { act: "suspend", reason: "Rude" });
  await leave(author, { posts: "erase" });
  expect(await columnsHolding("jeering")).toEqual(["Revision.text"]);

  await leave(reporter);
  expect([await columnsHolding("jeering"), await columnsHolding(image.id)]).toEqual([[], []]);
});

test("an erased campaign still moves, and a name goes from the imported entries that were reclaimed", async () => {
  const { person, campaignId } = await veteran("traveller", "wandering");
  const copy = await imported(await exported(campaignId), bruno);
  const heir = await makePerson("heir");
  await acceptInvite(heir, (await listAuthors(bruno, copy)).find(({ name }) => name === "traveller").invite.code);
  const ledgerOf = async (id) => JSON.stringify(await exportLedger(bruno, id));
  expect(await ledgerOf(copy)).toContain("traveller");
  await leave(heir, { posts: "erase" });
  expect(await ledgerOf(copy)).not.toMatch(/traveller|wandering/);
  await expectSoundLedger(copy);

  await leave(person, { posts: "erase" });
  await expectSoundLedger(await imported(await exported(campaignId), bruno));
});

test("what was taken down before its author came back is theirs, and cannot be restored once they erase it", async () => {
  const { campaignId, sceneId } = await makeTable();
  await write(ana, sceneId, "castawayword");
  const copy = await imported(await exported(campaignId), bruno);
  const post = await db().post.findFirstOrThrow({ where: { scene: { campaignId: copy } } });
  const id = await takeDown(admin, { kind: "post", subject: post.id, reason: "Spam" });
  const heir = await makePerson("castaway");
  await acceptInvite(heir, (await listAuthors(bruno, copy)).find(({ name }) => name === "Ana").invite.code);
  expect.soft(await listOwnTakedowns(heir)).toMatchObject([{ id, reason: "Spam" }]);

  await leave(heir, { posts: "erase" });
  expect(await refusal(restore(admin, id, { reason: "Not spam" }))).toContain("missing");
  expect(await columnsHolding("castawayword")).not.toContain("Takedown.kept");
});

test("a wrong password, and being the last administrator, delete nothing", async () => {
  expect(await refusal(leave(ana, { password: "a wrong guess" }))).toBe("invalid wrongPassword");
  expect(await refusal(leave(admin))).toBe("conflict lastAdministrator");
  for (const { name } of [ana, admin]) await startSignIn({ name, password: PASSWORD }, CALLER);
});

test("a GM's name leaves a campaign that they had left, and only one with no other GM is archived", async () => {
  const [shared, sole, former] = [await makeTable(), await makeTable(), await makeTable()];
  const person = await makePerson("leavinggm");
  for (const { campaignId } of [shared, sole, former]) await seat(campaignId, person, "gm");
  await judgeRoll(await roll(ana, former.sceneId), "amend", { reason: "Wind", modifier: 1 }, person);
  await removeMember(person, former.campaignId, person.id);
  await removeMember(gm, sole.campaignId, gm.id);

  expect(await listSolelyRun(person)).toMatchObject([{ id: sole.campaignId }]);
  expect(await refusal(leave(person))).toBe("conflict soleGm");
  await leave(person, { archive: true });
  const stateOf = async ({ campaignId }) => (await getCampaign(ana, campaignId)).campaign.state;
  expect([await stateOf(shared), await stateOf(sole)]).toEqual(["playing", "archived"]);
  expect(await columnsHolding("leavinggm")).toEqual([]);
  await expectSoundLedger(former.campaignId);
});
