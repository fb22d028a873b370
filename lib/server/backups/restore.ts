import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { HOUR_MS } from "@/lib/durations";
import { faultOfCopy } from "@/lib/server/db/check-copy";
import type { PrismaClient, Reader } from "@/lib/server/db/client";
import { migrate } from "@/lib/server/db/migrate";
import { type Kept, refuseIfInUse, replaceSite } from "@/lib/server/db/replace-site";
import { openSqlite } from "@/lib/server/db/sqlite/engine";
import { explain } from "@/lib/server/site/explain";
import { withScratch } from "@/lib/server/site/scratch";
import { settings, SetupError } from "@/lib/server/site/settings";
import { DATABASE_FILE } from "./format";
import { ledgerFaults, wholeCampaigns } from "./ledgers";
import { readGrants, renew, revokeAgain } from "./renew";
import { refuse, unpack } from "./unpack";

const LONGEST_MS = HOUR_MS;

export interface Contents {
  /** A bare database does not say. */
  madeAt: string | undefined;
  counts: Record<"accounts" | "campaigns" | "posts" | "rolls" | "images", number>;
  ledgerFaults: string[];
}

export interface Restored extends Contents {
  kept: Kept | undefined;
  /** Whether the site that was replaced could say what had been revoked since the backup. */
  revoked: boolean;
}

export interface RestoreOptions {
  despiteLedgers?: boolean;
}

/** Every check that a restore makes. It leaves the site alone. */
export function checkBackup(file: string, migrationsFolder: string, options: RestoreOptions = {}): Promise<Contents> {
  return withChecked(file, migrationsFolder, options, async (contents) => contents);
}

export async function restore(file: string, migrationsFolder: string, options: RestoreOptions = {}): Promise<Restored> {
  // It is asked again before the change. This spares the wait for the checks.
  await refuseIfInUse().catch(explain(`restore ${file}`));
  return withChecked(file, migrationsFolder, options, async (contents, staged) => {
    let revoked = false;
    async function finish(kept: Kept | undefined): Promise<void> {
      const later = kept?.damaged === false && (await withFile(kept.file, readGrants).catch(() => undefined));
      await withFile(staged, (_, writer) =>
        writer.$transaction(
          async (tx) => {
            await renew(tx);
            if (later) revoked = await revokeAgain(tx, later);
          },
          { timeout: LONGEST_MS },
        ),
      );
    }
    const kept = await replaceSite({ file: staged, migrationsFolder, finish });
    return { ...contents, kept, revoked };
  });
}

/** Works on a checked and migrated copy, made in the data folder so that a rename can put it in place. */
async function withChecked<T>(
  file: string,
  migrationsFolder: string,
  { despiteLedgers }: RestoreOptions,
  work: (contents: Contents, staged: string) => Promise<T>,
): Promise<T> {
  const { dataFolder } = settings();
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    return await withScratch(join(dataFolder, "restore.unfinished-"), async (scratch) => {
      const staged = join(scratch, DATABASE_FILE);
      const manifest = await unpack(file, staged);
      const fault = faultOfCopy(staged, migrationsFolder);
      if (fault) refuse(file, fault);
      migrate(staged, migrationsFolder, { copyFirst: false });
      const contents = { madeAt: manifest?.madeAt, ...(await withFile(staged, survey)) };
      if (contents.ledgerFaults.length > 0 && !despiteLedgers) {
        throw new SetupError(
          `${file}: ${contents.ledgerFaults.join(" ")} To accept it as it is, add --despite-ledgers.`,
        );
      }
      return work(contents, staged);
    });
  } catch (error) {
    return explain(`restore ${file}`)(error);
  }
}

async function survey(reader: Reader): Promise<Omit<Contents, "madeAt">> {
  const counts = {
    accounts: await reader.account.count(),
    campaigns: (await wholeCampaigns(reader)).length,
    posts: await reader.post.count(),
    rolls: await reader.roll.count(),
    images: await reader.image.count(),
  };
  return { counts, ledgerFaults: await ledgerFaults(reader) };
}

async function withFile<T>(file: string, work: (reader: Reader, writer: PrismaClient) => Promise<T>): Promise<T> {
  const { reader, writer, close } = openSqlite(file);
  try {
    return await work(reader, writer);
  } finally {
    await close();
  }
}
