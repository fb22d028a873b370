import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import yauzl from "yauzl";
import { savedText } from "@/lib/saved-text";
import { ARCHIVE_FORMAT } from "@/lib/server/archive/format/files";
import { SetupError } from "@/lib/server/site/settings";
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  DATABASE_FILE,
  type Manifest,
  MANIFEST_FILE,
  manifestSchema,
  sha256Of,
} from "./format";

const SQLITE_START = "SQLite format 3\0";
const ZIP_START = "PK\x03\x04";
const MAX_MANIFEST_BYTES = 1024 * 1024;
const NOT_A_BACKUP = "is not a backup of a Bitácora site";
const ALTERED = "is damaged or has been altered";

/** Writes a backup's database to `target`. A bare database, such as those in `backups/`, has no manifest. */
export async function unpack(file: string, target: string): Promise<Manifest | undefined> {
  if (statSync(file).isDirectory()) refuse(file, "is a folder. Give the zip, or the database that is in it");
  const start = (await buffer(createReadStream(file, { end: SQLITE_START.length - 1 }))).toString("latin1");
  if (start === SQLITE_START) {
    // The latest writes of a server that was killed are still in its log.
    for (const suffix of ["", "-wal"].filter((one) => existsSync(file + one))) {
      await pipeline(createReadStream(file + suffix), createWriteStream(target + suffix));
    }
    return undefined;
  }
  if (!start.startsWith(ZIP_START)) refuse(file, start ? NOT_A_BACKUP : "is empty");
  return withBackup(file, async (manifest, zip, database) => {
    await pipeline(await zip.openReadStreamPromise(database), createWriteStream(target));
    if ((await sha256Of(target)) !== manifest.sha256) refuse(file, `${ALTERED}: its checksum does not match`);
    return manifest;
  });
}

export function isBackup(file: string): Promise<boolean> {
  return withBackup(file, async () => true).catch(() => false);
}

export function refuse(file: string, fault: string): never {
  throw new SetupError(`${file} ${fault}.`);
}

async function withBackup<T>(
  file: string,
  work: (manifest: Manifest, zip: yauzl.ZipFile, database: yauzl.Entry) => Promise<T>,
): Promise<T> {
  const zip = await yauzl
    .openPromise(file, { autoClose: false })
    .catch(() => refuse(file, "is cut short or damaged: the end of the zip cannot be read"));
  try {
    // By their last names, since someone may have unzipped it and zipped the folder again.
    const entries = new Map<string, yauzl.Entry>();
    for await (const entry of zip.eachEntry()) entries.set(basename(entry.fileName), entry);
    const listed = entries.get(MANIFEST_FILE);
    if (!listed || listed.uncompressedSize > MAX_MANIFEST_BYTES) refuse(file, NOT_A_BACKUP);
    const manifest = readManifest(file, JSON.parse(savedText(await buffer(await zip.openReadStreamPromise(listed)))));
    return await work(manifest, zip, entries.get(DATABASE_FILE) ?? refuse(file, `${ALTERED}: it has no database`));
  } catch (error) {
    if (error instanceof SetupError || (error as NodeJS.ErrnoException).syscall) throw error;
    const fault = error instanceof SyntaxError ? "its manifest is not JSON" : "it cannot be unpacked";
    return refuse(file, `${ALTERED}: ${fault}`);
  } finally {
    zip.close();
  }
}

function readManifest(file: string, json: { format?: unknown; version?: unknown } | null): Manifest {
  if (json?.format === ARCHIVE_FORMAT) refuse(file, "is one campaign's archive. Open it with bitacora import");
  if (json?.format !== BACKUP_FORMAT) refuse(file, NOT_A_BACKUP);
  if (Number(json.version) > BACKUP_VERSION) refuse(file, "was made by a newer Bitácora. Upgrade to restore it");
  return manifestSchema.safeParse(json).data ?? refuse(file, `${ALTERED}: its manifest is incomplete`);
}
