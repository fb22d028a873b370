import { beforeEach, expect, test } from "vitest";
import { removeMember } from "@/lib/server/campaigns/members";
import { db, writeSite } from "@/lib/server/db/client";
import { countUnreadNotifications, listNotifications } from "@/lib/server/notifications/inbox";
import { tune } from "@/lib/server/notifications/tuning";
import { deletePost } from "@/lib/server/posts/revise";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { deliver, setAccount, setClock } from "@/lib/server/testing/mail";
import { call, edit, roll, visit, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { headerOf, linksIn } from "@/lib/server/testing/smtp";
import { makeTable } from "@/lib/server/testing/table";
import { gatherMail } from "./gather";
import { getSubscription, unsubscribe } from "./unsubscribe";

const ANA = { email: "ana@example.org", state: "active", mailMode: "instant", locale: "en", timeZone: "UTC" };

beforeEach(async () => {
  await setAccount(ana, ANA);
  await writeSite((tx) => tx.notification.deleteMany());
});

test("a mention is mailed once, in its reader's language, with the writers' text as text", async () => {
  await setAccount(ana, { locale: "es" });
  const { sceneId } = await makeTable({ title: "Año <b>1</b> & más" });
  const privateNotes = [{ text: "For the GM", audience: [] }];
  await write(bruno, sceneId, "**Irene**, mira:\n<img src=x> & ñ", { privateNotes });
  const [mail, ...others] = await deliver();
  expect([mail.recipients, others, await deliver()]).toEqual([["ana@example.org"], [], []]);
  expect(mail.from.value).toEqual([{ name: "Bitácora", address: "bitacora@rol.example.org" }]);
  expect(mail.subject).toBe("Año <b>1</b> & más: Mencionan a tu personaje");
  expect(mail.text).toContain("Bruno · Año <b>1</b> & más · The quay · ");
  expect(mail.text).toContain("> Irene, mira: <img src=x> & ñ\n");
  expect(mail.html).not.toMatch(/<img|<b>/);
  expect(mail.text + mail.html).not.toContain("For the GM");
  expect(linksIn(mail)[0]).toMatch(/^https:\/\/rol\.example\.org\/inbox\/\w+$/);
});

test("the mail of a call, or of a post to judge, has the link that the inbox has", async () => {
  const { sceneId, irene } = await makeTable();
  await setAccount(gm, { ...ANA, email: "gm@example.org" });
  await call(sceneId, [irene]);
  await roll(bruno, sceneId, { difficulty: 10 });
  await write(bruno, sceneId, "I climb.");
  const mails = await deliver();
  await setAccount(gm, { email: null });
  for (const [person, address, subject] of [
    [ana, ANA.email, /called on to roll/],
    [gm, "gm@example.org", /sent for your verdict/],
  ]) {
    const mail = mails.find(({ recipients }) => recipients.includes(address));
    const [{ id }] = await listNotifications(person);
    expect(mail.subject).toMatch(subject);
    expect(linksIn(mail)[0]).toBe(`https://rol.example.org/inbox/${id}`);
  }
});

test.each([
  ["has read it", ({ sceneId }) => visit(ana, sceneId)],
  ["has been removed", ({ campaignId }) => removeMember(gm, campaignId, ana.id)],
  ["has been suspended", () => setAccount(ana, { state: "suspended" })],
  ["has only an unconfirmed address", () => setAccount(ana, { email: null, pendingEmail: ANA.email })],
  ["has turned the campaign's mail off", ({ campaignId }) => tune(ana, campaignId, { mailMode: "off" })],
  ["would find it deleted", ({ postId }) => deletePost(gm, postId)],
])("a mail in the outbox is not sent to someone who by then %s", async (_, change) => {
  const table = await makeTable();
  const postId = await write(gm, table.sceneId, "Irene is the heir.", { audience: [table.irene] });
  await gatherMail();
  await change({ ...table, postId });
  expect(await deliver()).toEqual([]);
});

test("a mail quotes the text that stands as it is sent", async () => {
  const { sceneId } = await makeTable();
  const postId = await write(gm, sceneId, "Irene, the butler did it.");
  await gatherMail();
  await edit(gm, postId, `Irene, ${"someone did it. ".repeat(40)}`);
  const [{ text }] = await deliver();
  expect(text).toMatch(/^> Irene, someone did it\..{250,290}\b.?…$/m);
  expect(text).not.toContain("butler");
});

test.each([
  ["Europe/Madrid", "2027-03-27T12:00Z", "2027-03-28T06:00Z"],
  ["Europe/Madrid", "2027-10-30T06:00Z", "2027-10-31T07:00Z"],
  ["America/Santiago", "2027-09-04T20:00Z", "2027-09-05T11:00Z"],
  ["Asia/Kathmandu", "2027-01-10T01:00Z", "2027-01-10T02:15Z"],
  ["Pacific/Kiritimati", "2027-12-31T09:00Z", "2027-12-31T18:00Z"],
])("in %s, the news of %s waits for the digest at %s", async (timeZone, written, due) => {
  await setAccount(ana, { mailMode: "digest", timeZone });
  setClock(written);
  const { sceneId, irene } = await makeTable();
  await write(gm, sceneId, "Irene wakes.");
  await call(sceneId, [irene]);
  setClock(Date.parse(due) - 1);
  expect(await deliver()).toEqual([]);
  setClock(due);
  const [{ subject, text }] = await deliver();
  expect(subject).toBe("Your daily digest: 2 pieces of news");
  expect(text).toContain(new Date(written).toLocaleTimeString("en", { timeStyle: "short", timeZone }));

  await write(gm, sceneId, "Irene sleeps.");
  setClock(Date.parse(due) + 23 * 3_600_000);
  expect(await deliver()).toEqual([]);
});

test("one campaign can be mailed at once while the rest wait for the digest", async () => {
  await setAccount(ana, { mailMode: "digest" });
  setClock("2027-01-10T12:00Z");
  const [slow, urgent] = [await makeTable({ title: "Slow" }), await makeTable({ title: "Urgent" })];
  await tune(ana, urgent.campaignId, { mailMode: "instant" });
  for (const { sceneId, irene } of [slow, urgent]) await call(sceneId, [irene]);
  expect(await deliver()).toMatchObject([{ subject: "Urgent: You are called on to roll" }]);
  setClock("2027-01-14T03:00Z");
  expect(await deliver()).toMatchObject([{ subject: "Your daily digest: 1 piece of news" }]);
});

test("a flood is one mail, with what matters first", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const row = { accountId: ana.id, campaignId, sceneId, kind: "posted", subject: "post", createdAt: new Date() };
  const post = await db().post.findUnique({ where: { id: await write(gm, sceneId) } });
  const ids = Array.from({ length: 1500 }, (_, index) => `flood${index}`);
  await writeSite(async (tx) => {
    await tx.post.createMany({ data: ids.map((id, index) => ({ ...post, id, key: id, seq: 100 + index })) });
    await tx.notification.createMany({ data: ids.map((id) => ({ ...row, id, subjectId: id })) });
  });
  await call(sceneId, [irene]);
  const [{ text }] = await deliver();
  expect(text).toMatch(/^You are called on to roll[^]*And 1,461 more in your inbox/);
});

test("the link in the headers stops all mail, and leaves the inbox as it was", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  await tune(ana, campaignId, { mailMode: "instant" });
  await call(sceneId, [irene]);
  const [mail] = await deliver();
  expect(headerOf(mail, "list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
  const [, code] = /^<https:\/\/rol\.example\.org\/unsubscribe\/(.+)\/one-click>$/.exec(
    headerOf(mail, "list-unsubscribe"),
  );
  for (const wrong of [code.replace(ana.id, bruno.id), code.slice(0, -1), ana.id, "", "\0"]) {
    expect(await refusal(unsubscribe(wrong))).toBe("invalid linkExpired");
  }
  expect(await getSubscription(code)).toEqual({ name: "Ana", subscribed: true });
  await unsubscribe(code);
  await call(sceneId, [irene]);
  expect([await deliver(), await countUnreadNotifications(ana)]).toEqual([[], 2]);
  await setAccount(ana, { email: "new@example.org" });
  expect(await getSubscription(code)).toBeNull();
});
