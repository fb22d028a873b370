import { join } from "node:path";
import { ledgerFaults } from "@/lib/server/backups/ledgers";
import { faultOfCopy } from "@/lib/server/db/check-copy";
import { migrate } from "@/lib/server/db/migrate";
import { fillPostgres, withStoppedSite } from "@/lib/server/db/move";
import { openSqlite } from "@/lib/server/db/sqlite/engine";
import { explain } from "./explain";
import { withScratch } from "./scratch";
import { readSettings, settings, SetupError } from "./settings";

/** Copies the data folder's site into an empty PostgreSQL database. Returns the number of rows of each table. */
export async function moveSite(address: string, migrationsFolder: string): Promise<Record<string, number>> {
  const { databaseUrl: target } = readSettings({ DATABASE_URL: address });
  if (!target) throw new SetupError("Give the address of a PostgreSQL database.");
  const { databaseUrl = target, dataFolder } = settings();
  // The file in the data folder would be an old copy of the site.
  if (databaseUrl !== target) throw new SetupError("DATABASE_URL names another database. Use backup and restore.");
  return withStoppedSite((copyTo) =>
    withScratch(join(dataFolder, "move.unfinished-"), (scratch) =>
      fillPostgres(target, migrationsFolder, async () => {
        // An older site is migrated in a copy, so that it stays as it was.
        const file = join(scratch, "site.sqlite");
        copyTo(file);
        await checkCopy(file, migrationsFolder);
        return file;
      }),
    ),
  ).catch(explain("move the site"));
}

async function checkCopy(file: string, migrationsFolder: string): Promise<void> {
  const fault = faultOfCopy(file, migrationsFolder);
  if (fault) throw new SetupError(`The site in ${settings().dataFolder} ${fault}.`);
  migrate(file, migrationsFolder, { copyFirst: false });
  const { reader, close } = openSqlite(file);
  const faults = await ledgerFaults(reader).finally(close);
  if (faults.length > 0) throw new SetupError(`${faults.join(" ")} Nothing was moved.`);
}
