import { expect, test } from "vitest";
import { verifyLedger } from "@/lib/ledger/verify";
import { exported, imported } from "@/lib/server/archive/testing/archives";
import { removeMember } from "@/lib/server/campaigns/members";
import { parseInput } from "@/lib/server/input";
import { exportLedger } from "@/lib/server/ledger/export";
import { listAccounts } from "@/lib/server/moderation/accounts";
import { accountRecord } from "@/lib/server/own-data/account-record";
import { deleteAccount } from "@/lib/server/own-data/delete";
import { admin, bruno, gm, guest, makePerson, outsider, PASSWORD } from "@/lib/server/testing/cast";
import { CALLER } from "@/lib/server/testing/moderation";
import { postAs, roll, rollAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeTable, seat } from "@/lib/server/testing/table";
import { nameInput } from "./inputs";
import { changeName, MAX_FORMER_NAMES, renameAccount } from "./rename";
import { startSignIn, viewerOfSignIn } from "./sign-ins";

const rename = (person, name, currentPassword = PASSWORD) =>
  refusal(changeName(person, parseInput(nameInput, { name, currentPassword }), CALLER));
const signIn = (name) => startSignIn({ name, password: PASSWORD }, CALLER);

test("a new name is on all of the account's play at once, also where it has left, and no ledger entry changes", async () => {
  const [person, { campaignId, sceneId }] = [await makePerson("Mrata"), await makeTable()];
  await seat(campaignId, person, "player");
  const rollId = await roll(person, sceneId);
  const postId = await write(person, sceneId);
  await removeMember(gm, campaignId, person.id);
  const names = async () => [(await postAs(guest, postId)).authorName, (await rollAs(guest, rollId)).rollerName];
  const [signInId, before] = [await signIn("Mrata"), await exportLedger(gm, campaignId)];
  expect(await names()).toEqual(["Mrata", "Mrata"]);

  expect(await rename(person, " Marta ")).toBe("accepted");
  expect(await names()).toEqual(["Marta", "Marta"]);
  expect(await viewerOfSignIn(signInId)).toMatchObject({ name: "Marta" });
  expect([await refusal(signIn("Mrata")), await refusal(signIn("marta"))]).toEqual(["invalid wrongSignIn", "accepted"]);
  const after = await exportLedger(gm, campaignId);
  expect(after.entries).toEqual(before.entries);
  expect((await verifyLedger(after, { knownHeads: [before.head] })).problems).toEqual([]);
  await expectSoundLedger(await imported(await exported(campaignId), bruno));
});

test("a former name is its owner's alone, until they delete their account", async () => {
  const person = await makePerson("Wren");
  await rename(person, "Robin");
  expect(await refusal(makePerson("WREN"))).toBe("conflict nameTaken");
  expect(await rename(outsider, "Wren")).toBe("conflict nameAlike");
  expect(await refusal(renameAccount(outsider.id, "Wren"))).toBe("conflict nameTaken");
  expect((await listAccounts(admin, { name: "wren" })).accounts).toMatchObject([
    { name: "Robin", formerNames: ["Wren"] },
  ]);

  expect(await rename(person, "Wren")).toBe("accepted");
  expect(await accountRecord(person)).toMatchObject({ name: "Wren", formerNames: ["Robin"] });
  await deleteAccount(person, { password: PASSWORD, posts: "keep", archive: false }, CALLER);
  for (const name of ["Wren", "Robin"]) expect(await refusal(makePerson(name))).toBe("accepted");
});

test("it takes the password, and a name that passes for nobody else's", async () => {
  const person = await makePerson("G1oria");
  expect(await rename(person, "Wolf", "a guess")).toBe("invalid wrongPassword");
  expect(await rename(guest, "Wolf")).toBe("unauthenticated signInRequired");
  for (const name of ["gloria", "Gloria.", "Brun\u043E"]) expect(await rename(person, name)).toBe("conflict nameAlike");
  expect(await rename(person, "G1ÓRIA")).toBe("accepted");
  expect(await accountRecord(person)).toMatchObject({ name: "G1ÓRIA", formerNames: [] });
});

test("an imported author's name is held at their own table alone", async () => {
  const [author, { campaignId, sceneId }] = [await makePerson("Quill"), await makeTable()];
  await seat(campaignId, author, "player");
  await write(author, sceneId);
  const importer = await makePerson("Importer");
  await imported(await exported(campaignId), importer);
  await deleteAccount(author, { password: PASSWORD, posts: "keep", archive: false }, CALLER);
  expect(await rename(importer, "Quill")).toBe("conflict nameAlike");
  expect(await rename(await makePerson("Stranger"), "Quill")).toBe("accepted");
});

test("nobody hoards names, and of two who want one at once, one gets it", async () => {
  const person = await makePerson("Hoarder");
  for (let count = 2; count < 2 + MAX_FORMER_NAMES; count++) await rename(person, `Hoarder ${count}`);
  expect(await rename(person, "One more")).toBe("conflict tooManyNames");
  expect(await rename(person, "Hoarder")).toBe("accepted");
  const answers = await Promise.all([person, outsider].map(({ id }) => refusal(renameAccount(id, "Prize"))));
  expect(answers.sort()).toEqual(["accepted", "conflict nameTaken"]);
});
