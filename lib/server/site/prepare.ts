import { accessSync, constants, mkdirSync } from "node:fs";
import { databaseFile } from "@/lib/server/db/client";
import { migrate } from "@/lib/server/db/migrate";
import { secrets } from "./secrets";
import { settings, SetupError } from "./settings";

export { closeDatabase as closeSite } from "@/lib/server/db/client";

/** Makes the data folder ready for use: the folder itself, its secrets and an up-to-date database. */
export function prepareSite(migrationsFolder: string): void {
  const { dataFolder } = settings();
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    accessSync(dataFolder, constants.W_OK);
  } catch {
    throw new SetupError(`The data folder ${dataFolder} cannot be written. Mend its permissions or set BITACORA_DATA.`);
  }
  secrets();
  migrate(databaseFile(), migrationsFolder);
}
