import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startSite } from "@/lib/server/testing/site";
import { secrets } from "./secrets";

const file = join(startSite(), "secrets.json");

async function secretsAfterRestart() {
  vi.resetModules();
  return (await import("./secrets")).secrets();
}

test("secrets are made in the data folder, for its owner alone, and outlast a restart", async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await secretsAfterRestart()).toEqual(secrets());
});

test("a damaged file is reported, not replaced", async () => {
  writeFileSync(file, "{");
  await expect(secretsAfterRestart()).rejects.toThrow(/secrets\.json cannot be read/);
});
