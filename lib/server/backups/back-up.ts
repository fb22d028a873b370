import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { faultOfCopy } from "@/lib/server/db/check-copy";
import { putInPlace } from "@/lib/server/db/durable";
import { saveSite } from "@/lib/server/db/save-site";
import { zip } from "@/lib/server/downloads/zip";
import { explain } from "@/lib/server/site/explain";
import { withScratch } from "@/lib/server/site/scratch";
import { SetupError } from "@/lib/server/site/settings";
import { version as release } from "@/package.json";
import { BACKUP_FORMAT, BACKUP_VERSION, DATABASE_FILE, type Manifest, MANIFEST_FILE, sha256Of } from "./format";
import { isBackup } from "./unpack";

/** The file appears whole or not at all. The work is done beside it, so a site whose own disk is full can be saved. */
export async function backUp(file: string, migrationsFolder: string, { replace = false } = {}): Promise<void> {
  await refuseToOverwrite(file, replace);
  await withScratch(`${file}.unfinished-`, async (scratch) => {
    const [database, packed] = [join(scratch, "database"), join(scratch, "packed")];
    const madeAt = new Date();
    await saveSite(database, migrationsFolder);
    const fault = faultOfCopy(database);
    if (fault)
      throw new SetupError(`No backup was made, since it could not be restored. The site's database ${fault}.`);

    const manifest: Manifest = {
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      release,
      madeAt: madeAt.toISOString(),
      sha256: await sha256Of(database),
    };
    const entries = [
      { name: MANIFEST_FILE, content: JSON.stringify(manifest, null, 2) },
      { name: DATABASE_FILE, content: createReadStream(database) },
    ];
    await pipeline(zip(entries, madeAt), createWriteStream(packed));
    await refuseToOverwrite(file, replace);
    putInPlace(packed, file);
  }).catch(explain(`back up to ${file}`));
}

async function refuseToOverwrite(file: string, replace: boolean): Promise<void> {
  if (!existsSync(file)) return;
  const found = statSync(file);
  if (!found.isFile()) throw new SetupError(`${file} is not a file. Give the backup a name, such as site.zip.`);
  // An empty file is what mktemp leaves.
  if (found.size === 0) return;
  if (!(await isBackup(file))) throw new SetupError(`${file} exists and is not a backup. Choose another name.`);
  if (!replace) throw new SetupError(`${file} exists. Choose another name, or add --replace.`);
}
