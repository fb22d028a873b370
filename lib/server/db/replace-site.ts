// Puts a SQLite file in the place of the whole site. The change itself is one rename, or one commit.
import { chownSync, copyFileSync, existsSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type Database from "better-sqlite3";
import { settings } from "@/lib/server/site/settings";
import { isDamage } from "./check-copy";
import { databaseFile } from "./client";
import { copyBefore } from "./copies";
import { copyToPostgres } from "./copy-tables";
import { holdsSite } from "./existing-site";
import { putInPlace } from "./durable";
import { inTransaction } from "./postgres/connect";
import { migratePostgres } from "./postgres/migrate";
import { savePostgres } from "./save-site";
import { holdSqlite, refuseIfShared } from "./sole-use";

/** The site that was replaced. */
export interface Kept {
  file: string;
  damaged: boolean;
}

export interface Replacement {
  /** Migrated, and in a folder of its own inside the data folder. */
  file: string;
  migrationsFolder: string;
  /** Its last changes, made once nothing else can write. */
  finish(kept: Kept | undefined): Promise<void>;
}

export async function refuseIfInUse(): Promise<void> {
  const { databaseUrl } = settings();
  if (databaseUrl) await inTransaction(databaseUrl, refuseIfShared);
  else holdIfReadable()?.close();
}

export function replaceSite(replacement: Replacement): Promise<Kept | undefined> {
  const { databaseUrl } = settings();
  return databaseUrl ? replacePostgres(databaseUrl, replacement) : replaceSqlite(replacement);
}

function replacePostgres(url: string, { file, migrationsFolder, finish }: Replacement): Promise<Kept | undefined> {
  return inTransaction(url, async (client) => {
    await refuseIfShared(client);
    const occupied = await holdsSite(client);
    await migratePostgres(client, migrationsFolder);
    let kept;
    if (occupied) {
      await savePostgres(client, `${file}.old`, migrationsFolder);
      kept = { file: keptName(""), damaged: false };
      install(`${file}.old`, kept.file);
    }
    await finish(kept);
    await copyToPostgres(file, client);
    // A server that started meanwhile has read the old site's secrets.
    await refuseIfShared(client);
    return kept;
  });
}

async function replaceSqlite({ file, finish }: Replacement): Promise<Kept | undefined> {
  const live = databaseFile();
  const held = holdIfReadable();
  try {
    const kept = (held && keepWhole(held, `${file}.old`)) ?? keepDamaged(live, `${file}.old`);
    await finish(kept);
    // A log left beside the new file would be replayed into it. Leaving that mode first empties it into the old one.
    if (!kept?.damaged) held?.pragma("journal_mode = DELETE");
    // Windows renames nothing over an open file.
    if (kept?.damaged || process.platform === "win32") held?.close();
    for (const suffix of ["-wal", "-shm", "-journal"]) rmSync(live + suffix, { force: true });
    install(file, live);
    return kept;
  } finally {
    held?.close();
  }
}

function holdIfReadable(): Database.Database | undefined {
  try {
    return existsSync(databaseFile()) ? holdSqlite(databaseFile()) : undefined;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
}

function keepWhole(held: Database.Database, scratch: string): Kept | undefined {
  try {
    held.prepare("VACUUM INTO ?").run(scratch);
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
  const file = keptName("");
  install(scratch, file);
  return { file, damaged: false };
}

/** Byte for byte, with its log, for whoever tries to salvage it. */
function keepDamaged(live: string, scratch: string): Kept | undefined {
  const suffixes = ["-wal", ""].filter((suffix) => existsSync(live + suffix));
  if (suffixes.length === 0) return undefined;
  const file = keptName("-damaged");
  for (const suffix of suffixes) {
    copyFileSync(live + suffix, scratch);
    install(scratch, file + suffix);
  }
  return { file, damaged: true };
}

function keptName(mark: string): string {
  const file = copyBefore("restore", settings().dataFolder, mark);
  giveToOwner(dirname(file));
  return file;
}

function install(finished: string, file: string): void {
  giveToOwner(finished);
  putInPlace(finished, file);
}

/** Or a restore under sudo would leave files that the server cannot open. */
function giveToOwner(path: string): void {
  const { uid, gid } = statSync(settings().dataFolder);
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}
