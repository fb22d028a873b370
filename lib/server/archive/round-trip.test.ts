import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { FORMER_MEMBER } from "@/lib/former-member";
import { verifyLedgerBytes } from "@/lib/ledger/verify";
import { findAccount } from "@/lib/server/accounts/accounts";
import { getCall } from "@/lib/server/calls/views";
import { db } from "@/lib/server/db/client";
import { readDownload } from "@/lib/server/downloads/download";
import { progressOf } from "@/lib/server/downloads/progress";
import { readImage } from "@/lib/server/images/read";
import { uploadImage } from "@/lib/server/images/upload";
import { importedInto } from "@/lib/server/invites/imported";
import { acceptInvite, getInvitation } from "@/lib/server/invites/invites";
import { claimAuthor, countAuthors, inviteAuthor, listAuthors } from "@/lib/server/invites/reclaim";
import { exportLedger } from "@/lib/server/ledger/export";
import { getLedgerPage } from "@/lib/server/ledger/page";
import { takeDown } from "@/lib/server/moderation/take-down";
import { addSamples } from "@/lib/server/samples/samples";
import { admin, ana, bruno, gm, guest, makePerson, outsider } from "@/lib/server/testing/cast";
import { PICTURE } from "@/lib/server/testing/moderation";
import { answer, call, edit, judgeRoll, postAs, roll, rollAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, ledgerReport, makeTable } from "@/lib/server/testing/table";
import { unzip } from "@/lib/server/testing/unzip";
import { archiveDownload } from "./export";
import { altered, contentsOf, exported, imported, inList, recordsIn, zipped } from "./testing/archives";
import { playSaga } from "./testing/saga";

const saga = await playSaga();
const archive = await exported(saga.campaignId);
const original = await contentsOf(saga.campaignId);

const authorNamed = async (id, name, viewer = outsider) =>
  (await listAuthors(viewer, id)).find((one) => one.name === name);
const reclaim = async (id, name, person) => acceptInvite(person, (await authorNamed(id, name)).invite.code);
const postWith = (campaignId, contains) =>
  db().post.findFirstOrThrow({ where: { scene: { campaignId }, html: { contains } } });
const textOf = async (bytes) => [...(await unzip(bytes)).values()].join("\n");

test("a copy holds all that the campaign did, and so does a copy of the copy", async () => {
  const copy = await imported(archive, outsider, "progress-of-an-import");
  expect(await contentsOf(copy)).toEqual(original);
  expect(await progressOf("progress-of-an-import")).toEqual({ state: "done", percent: 100 });
  expect(await contentsOf(await imported(await exported(copy, outsider)))).toEqual(original);
  expect(await contentsOf(saga.campaignId)).toEqual(original);
});

test("the sample campaigns come back whole", async () => {
  for (const { id } of (await addSamples()).campaigns) {
    const { account } = await db().membership.findFirstOrThrow({
      where: { campaignId: id, role: "gm" },
      include: { account: true },
    });
    expect(await contentsOf(await imported(await exported(id, account)))).toEqual(await contentsOf(id));
  }
});

test("an archive of version 1 opens", async () => {
  const copy = await imported(readFileSync(new URL("cases/version-1.zip", import.meta.url)));
  const { post, character } = await contentsOf(copy);
  expect(character.map(({ name }) => name)).toEqual(["Irene", "Tomás", "Spy", "Marine"]);
  expect(post[0].revisions.map(({ kind }) => kind)).toEqual(["written", "edited", "rolls"]);
  await expectSoundLedger(copy, [outsider, guest]);
});

test("old rolls verify, and play goes on under new keys that the ledger announces", async () => {
  const before = await exportLedger(gm, saga.campaignId);
  expect((await verifyLedgerBytes((await unzip(archive)).get("ledger.json"))).head).toEqual(before.head);
  const copy = await imported(archive);
  await reclaim(copy, "Ana", ana);
  const { id, sceneId } = await db().roll.findFirstOrThrow({ where: { campaignId: copy, action: "turn" } });
  await judgeRoll(id, "amend", { reason: "After all", modifier: 31 }, outsider);
  await roll(ana, sceneId);

  const after = await exportLedger(outsider, copy);
  expect(after.entries.slice(0, before.head.size)).toEqual(before.entries);
  expect(after.entries[before.head.size].parts.record.value).toMatchObject({ kind: "keys", previousHead: before.head });
  const { keyChanges } = await ledgerReport(guest, copy);
  expect(keyChanges).toHaveLength(1);
  expect(keyChanges[0].to.vrf).not.toBe(keyChanges[0].from.vrf);
  await expectSoundLedger(copy, [outsider, ana, guest]);
  expect(await contentsOf(await imported(await exported(copy, outsider)))).toEqual(await contentsOf(copy));
});

test("a copy's ledger seals what the original's did", async () => {
  const before = await exportLedger(guest, saga.campaignId);
  const after = await exportLedger(guest, await imported(archive));
  expect(after.entries.slice(0, before.head.size)).toEqual(before.entries);
});

test("an invitation gives one person an author's character, posts and secrets", async () => {
  const copy = await imported(archive);
  const newcomer = await makePerson("Newcomer");
  const [first, whisper] = [await postWith(copy, "she said"), await postWith(copy, "A whisper")];
  const readers = () => whoFinds([outsider, newcomer, ana, gm, guest], (viewer) => postAs(viewer, whisper.id));
  expect(await readers()).toEqual([outsider]);
  expect((await listAuthors(outsider, copy)).map(({ name, invite }) => [name, invite.role])).toEqual([
    ["Ana", "player"],
    ["Bruno", "player"],
    ["Gloria", "gm"],
    ["Rita", "reader"],
  ]);
  expect((await findAccount("Ana")).id).toBe(ana.id);

  const { id: authorId, invite: replaced } = await authorNamed(copy, "Ana");
  const { code } = await inviteAuthor(outsider, copy, { authorId, role: "player" });
  expect(await getInvitation(replaced.code)).toBeNull();
  expect((await getInvitation(code)).reclaims).toEqual({ name: "Ana", characters: ["Irene"] });
  await acceptInvite(newcomer, code);
  expect(await refusal(acceptInvite(bruno, code))).toContain("missing");
  expect(await readers()).toEqual([outsider, newcomer]);
  expect(JSON.stringify((await contentsOf(copy)).post)).not.toContain("Ana");

  await edit(newcomer, first.id, "Mine again");
  const open = await db().roll.findFirstOrThrow({ where: { campaignId: copy, reason: "Left open" } });
  expect(open).toMatchObject({ deciderId: newcomer.id, ownerId: newcomer.id });
  expect([await countAuthors(outsider, copy), await countAuthors(newcomer, copy)]).toEqual([3, 0]);
  expect(await refusal(listAuthors(newcomer, copy))).toContain("gmOnly");
});

test("a GM takes their own place, and nobody's in another campaign", async () => {
  const [copy, other] = [await imported(archive, gm), await imported(archive, gm)];
  const { id } = await authorNamed(copy, "Gloria", gm);
  for (const authorId of [id, ana.id]) expect(await refusal(claimAuthor(gm, other, authorId))).toContain("missing");
  await claimAuthor(gm, copy, id);
  expect((await postWith(copy, "A whisper")).authorId).toBe(gm.id);
  expect(await contentsOf(copy)).toEqual(original);
  expect(await db().account.count({ where: { id } })).toBe(0);
});

test("images and quotations point into the copy", async () => {
  const copy = await imported(archive);
  const first = await postWith(copy, "she said");
  const [, image] = /\/images\/(\w+)/.exec(first.html);
  expect(image).not.toBe(saga.map);
  expect(Buffer.from(await readImage(guest, image)).toString("latin1", 8, 12)).toBe("WEBP");
  expect((await postWith(copy, "He nods")).html).toContain(`/posts/${first.id}`);
});

test("dice that are face down stay behind, and open calls can be answered in the copy", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const unseen = await answer(ana, sceneId, await call(sceneId, [irene, tomas], { opposed: true, reason: "Wrestle" }));
  await answer(ana, sceneId, await call(sceneId, [irene, tomas], { difficulty: 9, secretDifficulty: true }));
  const bytes = await exported(campaignId);
  const { entry } = await db().ledgerEntry.findFirstOrThrow({ where: { rollId: unseen } });
  expect(await textOf(bytes)).not.toContain(JSON.parse(entry).parts.record.value.proof);
  expect(recordsIn(await unzip(bytes), "rolls")).toHaveLength(1);

  const copy = await imported(bytes);
  await reclaim(copy, "Ana", ana);
  await reclaim(copy, "Bruno", bruno);
  const [opposed, plain] = await db().call.findMany({
    where: { scene: { campaignId: copy } },
    orderBy: { seq: "asc" },
  });
  expect(await refusal(answer(ana, plain.sceneId, plain.id))).toContain("alreadyAnswered");
  await answer(bruno, plain.sceneId, plain.id);
  for (const player of [ana, bruno]) await answer(player, opposed.sceneId, opposed.id);
  for (const { id } of [opposed, plain]) expect((await getCall(ana, id)).closed).toBe(true);
  await expectSoundLedger(copy, [outsider, ana, guest]);
  expect((await getLedgerPage(outsider, copy, {})).sealedEntries).toBe(1);
  expect(await contentsOf(await imported(await exported(copy, outsider)))).toEqual(await contentsOf(copy));
});

test("a tie that was thrown again comes back, and one can be made in the copy", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable({ system: "d20" });
  for (const modifier of [0, 1]) {
    const sides = [irene, tomas].map((characterId, index) => ({
      characterId,
      formula: "1d2*0",
      modifier: index * modifier,
    }));
    const callId = await call(sceneId, [], { sides, opposed: true });
    for (const player of [ana, bruno]) await answer(player, sceneId, callId);
  }
  const copy = await imported(await exported(campaignId));
  const { call: calls } = await contentsOf(copy);
  expect(calls.length).toBeGreaterThan(2);
  expect(await contentsOf(copy)).toEqual(await contentsOf(campaignId));

  const winner = await db().roll.findFirstOrThrow({ where: { campaignId: copy }, orderBy: { order: "desc" } });
  await judgeRoll(winner.id, "amend", { reason: "Even", modifier: -1 }, outsider);
  const after = await contentsOf(copy);
  expect(after.call.at(-1).sides).toHaveLength(2);
  expect(after.call.length).toBeGreaterThan(calls.length);
  await expectSoundLedger(copy, [outsider]);
  expect(await contentsOf(await imported(await exported(copy, outsider)))).toEqual(after);
});

test("only a GM exports, and nothing leaves that a GM may not have", async () => {
  const { campaignId, sceneId } = await makeTable();
  const unposted = await uploadImage(ana, campaignId, PICTURE);
  const subject = await write(ana, sceneId, "Abusive words");
  await takeDown(admin, { kind: "post", subject, reason: "Abuse" });
  const text = await textOf(await exported(campaignId));
  const { vrfSecret, signingSecret } = await db().ledgerKeys.findUniqueOrThrow({ where: { campaignId } });
  const { code } = await db().invite.findFirstOrThrow({ where: { campaignId } });
  for (const secret of [vrfSecret, signingSecret, code, unposted, "$argon2", "Abusive"])
    expect(text).not.toContain(secret);
  expect(text).toContain(subject);
  for (const viewer of [ana, admin]) expect(await refusal(archiveDownload(viewer, campaignId))).toContain("gmOnly");
});

test("an archive is of one moment, though play goes on while it is made", async () => {
  const { campaignId, sceneId } = await makeTable();
  await write(ana, sceneId);
  const download = await archiveDownload(gm, campaignId);
  const chunks = [];
  for await (const chunk of download.content(() => null)) {
    if (chunks.push(chunk) > 5) continue;
    await roll(bruno, sceneId);
    await write(bruno, sceneId, "Meanwhile");
  }
  const { post, roll: rolls } = await contentsOf(await imported(Buffer.concat(chunks)));
  expect([post.length, rolls.length]).toEqual([1, 0]);
  expect(recordsIn(await unzip(await buffer(readDownload(download))), "posts")).toHaveLength(
    1 + Math.min(chunks.length, 5),
  );
});

test("HTML is made from the text, and a card's words come from the ledger", async () => {
  const change = (files) => {
    inList("posts", ([post]) => {
      post.html = "<script>alert(1)</script>";
      post.revisions[1].text = "<img src=x onerror=alert(1)> she said";
    })(files);
    inList("rolls", ([first]) => Object.assign(first, { reason: "Forged", void: true, difficulty: 1 }))(files);
  };
  const copy = await imported(await altered(archive, change));
  expect((await postWith(copy, "she said")).html).not.toMatch(/<img|<script/);
  const { id } = await db().roll.findFirstOrThrow({ where: { campaignId: copy }, orderBy: { order: "asc" } });
  expect(await rollAs(guest, id)).toMatchObject({ reason: "Climb", void: false, difficulty: 18 });
});

test("an archive opens after being unzipped, saved by Windows and zipped again in a folder by a Mac", async () => {
  const files = [...(await unzip(archive))].reverse().map(([name, bytes]) => {
    const text = `\uFEFF${String(bytes).replaceAll("\n", "\r\n")}\r\n`;
    const content = name.endsWith(".webp") ? bytes : Buffer.from(text, name === "posts.jsonl" ? "utf16le" : "utf8");
    return [`Mi partida ñ/${name}`, content];
  });
  const clutter = ["__MACOSX/Mi partida ñ/._manifest.json", "Mi partida ñ/.DS_Store", "Mi partida ñ/images/Thumbs.db"];
  const again = await zipped(new Map([...clutter.map((name) => [name, "\0"]), ...files]));
  expect(await contentsOf(await imported(again))).toEqual(original);
});

test("an author who had deleted their account is still a former member", async () => {
  const gone = inList("people", ([first]) => Object.assign(first, { name: FORMER_MEMBER, deleted: true }));
  const where = { ...importedInto(await imported(await altered(archive, gone))), state: "deleted" };
  expect(await db().account.findMany({ where })).toMatchObject([{ name: FORMER_MEMBER }]);
});
