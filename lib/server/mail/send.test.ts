import { beforeEach, expect, test, vi } from "vitest";
import { closeDatabase, db } from "@/lib/server/db/client";
import { log } from "@/lib/server/site/log";
import { settings } from "@/lib/server/site/settings";
import { ana, bruno } from "@/lib/server/testing/cast";
import { deliver, setAccount, setClock, smtp, wait } from "@/lib/server/testing/mail";
import { call } from "@/lib/server/testing/play";
import { makeTable } from "@/lib/server/testing/table";
import { gatherMail } from "./gather";
import { claimMail } from "./outbox";
import { sendMail } from "./send";

const DAY = 24 * 3600;
const { sceneId, irene, tomas } = await makeTable();
await setAccount(ana, { email: "ana@example.org" });
await setAccount(bruno, { email: "bruno@example.org" });
const logged = vi.spyOn(log, "error").mockImplementation(() => undefined);
const recipients = (mails) => mails.flatMap((mail) => mail.recipients).sort();

beforeEach(() => {
  setClock(Date.now());
  smtp.refusals.clear();
});

test("a dead server is tried less and less often, for as long as it takes, and across a restart", async () => {
  await smtp.stop();
  await call(sceneId, [irene]);
  const waits = [];
  for (let attempt = 0; attempt < 9; attempt++) {
    await deliver();
    const [{ dueAt }] = await db().mail.findMany();
    waits.push((dueAt - Date.now()) / 1000);
    setClock(dueAt);
  }
  expect(waits).toEqual([5, 10, 20, 40, 80, 160, 320, 600, 600]);
  wait(30 * DAY);
  await deliver();
  await closeDatabase();
  await smtp.start();
  expect(await deliver()).toEqual([]);
  wait(600);
  expect(recipients(await deliver())).toEqual(["ana@example.org"]);
  expect(await db().mail.count()).toBe(0);
});

test("a wrong password for the server loses nothing, and is not logged", async () => {
  const { mail } = settings();
  mail.url = smtp.url.replace("p%40ss", "hunter2");
  await call(sceneId, [irene]);
  await gatherMail();
  wait(30 * DAY);
  expect(await deliver()).toEqual([]);
  expect(JSON.stringify(logged.mock.lastCall)).toMatch(/refused the user or the password.*535.*will be tried again/);
  expect(JSON.stringify(logged.mock.lastCall)).not.toContain("hunter2");
  mail.url = smtp.url;
  wait(5);
  expect(await deliver()).toHaveLength(1);
});

test.each([
  [451, 1],
  [550, 0],
])("an address refused with %i holds up no other, and after three days leaves %i waiting", async (code, left) => {
  smtp.refusals.set("ana@example.org", code);
  await call(sceneId, [irene, tomas]);
  expect(recipients(await deliver())).toEqual(["bruno@example.org"]);
  expect(await db().mail.count()).toBe(1);
  wait(3 * DAY + 1);
  await deliver();
  smtp.refusals.clear();
  wait(600);
  expect(await deliver()).toHaveLength(left);
});

test("of several senders at once, one sends each mail", async () => {
  await call(sceneId, [irene, tomas]);
  await Promise.all([1, 2, 3].map(gatherMail));
  await Promise.all([1, 2, 3].map(sendMail));
  expect(recipients(smtp.take())).toEqual(["ana@example.org", "bruno@example.org"]);
});

test("a mail whose sender died is sent by another", async () => {
  await call(sceneId, [irene]);
  await gatherMail();
  const { id } = await claimMail();
  expect(await deliver()).toEqual([]);
  wait(600);
  expect(await deliver()).toMatchObject([{ messageId: `<${id}@rol.example.org>` }]);
});
