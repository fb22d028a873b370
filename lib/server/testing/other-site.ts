import { join } from "node:path";
import { closeSite } from "@/lib/server/site/prepare";
import { newId } from "@/lib/server/site/random";
import { settings } from "@/lib/server/site/settings";
import { newDatabase, onPostgres } from "./databases";

/** Points this process at a place where there is no site yet, and returns its data folder. */
export async function switchSite(parentFolder: string) {
  await closeSite();
  const dataFolder = join(parentFolder, newId());
  Object.assign(settings(), { dataFolder, databaseUrl: onPostgres ? await newDatabase() : undefined });
  return dataFolder;
}
