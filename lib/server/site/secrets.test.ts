import { expect, test } from "vitest";
import { writeSite } from "@/lib/server/db/client";
import { startSite } from "@/lib/server/testing/site";
import { loadSecrets, secrets } from "./secrets";

startSite();

const afterStart = () => loadSecrets().then(secrets);

test("secrets outlast a restart", async () => {
  const first = secrets();
  expect(first.signIn).toMatch(/^[0-9a-f]{64}$/);
  expect(await afterStart()).toEqual(first);
});

test("once deleted they are made anew, the same for all who start together", async () => {
  const old = secrets();
  await writeSite((tx) => tx.siteSecrets.deleteMany());
  const started = await Promise.all([afterStart(), afterStart(), afterStart()]);
  expect(new Set(started.map(({ signIn }) => signIn)).size).toBe(1);
  expect(secrets().signIn).not.toBe(old.signIn);
});
