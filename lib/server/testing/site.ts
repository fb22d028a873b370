import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { closeSite, prepareSite } from "@/lib/server/site/prepare";

export const MIGRATIONS = join(import.meta.dirname, "../../../prisma/migrations");

const SETTING = /^(HOST|PORT|DATABASE_URL|SMTP_URL|BITACORA_.*)$/;

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bitacora-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty site on a SQLite file of its own. Call it once, at the top of a test file: settings are read only once. */
export function startSite(variables: Record<string, string> = {}) {
  const dataFolder = scratchFolder();
  for (const name of Object.keys(process.env)) if (SETTING.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ BITACORA_DATA: dataFolder, ...variables })) vi.stubEnv(name, value);
  prepareSite(MIGRATIONS);
  afterAll(closeSite);
  return dataFolder;
}
