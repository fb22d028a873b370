import { accessSync, constants, mkdirSync } from "node:fs";
import { upgradeDatabase } from "@/lib/server/db/upgrade";
import { loadSecrets } from "./secrets";
import { settings, SetupError } from "./settings";

export { closeDatabase as closeSite } from "@/lib/server/db/client";
export { requireSite } from "@/lib/server/db/existing-site";

/** Makes the site ready for use: its data folder, an up-to-date database and its secrets. */
export async function prepareSite(migrationsFolder: string): Promise<void> {
  const { dataFolder } = settings();
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    accessSync(dataFolder, constants.W_OK);
  } catch {
    throw new SetupError(`The data folder ${dataFolder} cannot be written. Mend its permissions or set BITACORA_DATA.`);
  }
  await upgradeDatabase(migrationsFolder);
  await loadSecrets();
}
