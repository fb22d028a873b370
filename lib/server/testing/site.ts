import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, vi } from "vitest";
import { closeSite, prepareSite } from "@/lib/server/site/prepare";
import { newDatabase, onPostgres } from "./databases";
import { MIGRATIONS } from "./postgres";
import { SITE_SETTING } from "./processes";

export { MIGRATIONS };

const database = onPostgres ? { DATABASE_URL: await newDatabase({ migrated: true }) } : {};

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bitacora-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty site on a database of its own. Call it once, at the top of a test file: settings are read only once. */
export function startSite(variables: Record<string, string> = {}) {
  const dataFolder = scratchFolder();
  for (const name of Object.keys(process.env)) if (SITE_SETTING.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ BITACORA_DATA: dataFolder, ...database, ...variables }))
    vi.stubEnv(name, value);
  // The tables are there by the time this returns, so a file can fill them before its tests.
  const prepared = prepareSite(MIGRATIONS);
  beforeAll(() => prepared);
  afterAll(closeSite);
  return dataFolder;
}
