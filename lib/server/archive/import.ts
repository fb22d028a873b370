import type { FileHandle } from "node:fs/promises";
import { type Person, PERSON_FIELDS, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, writeSite } from "@/lib/server/db/client";
import { startProgress } from "@/lib/server/downloads/progress";
import { countAttempts } from "@/lib/server/site/throttle";
import { discardImport, IMPORTING } from "./discard";
import { LEDGER_FILE } from "./format/files";
import { openArchive } from "./read/archive";
import { Ledger } from "./read/ledger";
import { withUpload } from "./read/upload";
import { verifiedLedger } from "./read/verify";
import { campaignOf } from "./rebuild/table";
import { openForPlay, storeRecords } from "./store";
import { Work } from "./work";

/** Checking this much of a ledger takes about as long as storing one record. */
const LEDGER_BYTES_A_UNIT = 500;

/** Makes a new campaign of an archive, with the viewer as its GM, and returns its id. It stores all or nothing. */
export async function importArchive(
  viewer: Viewer,
  bytes: AsyncIterable<Uint8Array>,
  progressKey?: string,
): Promise<string> {
  const { id } = signedIn(viewer);
  await countAttempts(["importArchive", id]);
  return withUpload(bytes, (file) => inTurn(() => importFile(file, id, progressKey)));
}

// A ledger is held in memory while it is imported, so a process takes one at a time.
const shared = globalThis as { bitacoraImports?: Promise<unknown> };

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = (shared.bitacoraImports ?? Promise.resolve()).then(work);
  shared.bitacoraImports = turn.catch(() => null);
  return turn;
}

/** Without a GM, the campaign waits for a former one to accept their invitation. */
export async function importFile(file: FileHandle, gmId: string | null, progressKey?: string): Promise<string> {
  const archive = await openArchive(file);
  const records = Object.values(archive.manifest.counts).reduce((sum, count) => sum + count);
  const units = records + Math.ceil(archive.files.size(LEDGER_FILE) / LEDGER_BYTES_A_UNIT);
  const progress = progressKey ? await startProgress(progressKey, units) : undefined;
  let whole = false;
  try {
    const ledger = await verifiedLedger(archive.files, (bytes) =>
      progress?.advance(Math.round(bytes / LEDGER_BYTES_A_UNIT)),
    );
    const work = new Work(campaignOf(archive, ledger.ledger), archive.ids, new Ledger(ledger, archive.ids));
    const { campaign } = work;
    await writeSite((tx) => tx.campaign.create({ data: { ...campaign, state: IMPORTING, visibility: "private" } }));
    try {
      await storeRecords(archive, work, () => progress?.advance(1));
      await openForPlay(work, gmId);
    } catch (error) {
      await discardImport(campaign.id);
      throw error;
    }
    whole = true;
    return campaign.id;
  } finally {
    await progress?.end(whole);
  }
}

/** Who runs what the command line imports, unless it is told otherwise. */
export function firstAdministrator(): Promise<Person | null> {
  const where = { admin: true, state: "active" };
  return db().account.findFirst({ where, select: PERSON_FIELDS, orderBy: { createdAt: "asc" } });
}
