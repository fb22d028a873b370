import { statfs } from "node:fs/promises";
import { Refusal } from "@/lib/refusal";
import { db, writeSite } from "@/lib/server/db/client";
import { logFailure } from "./log";
import { outageOf, suspected } from "./outage";
import { settings } from "./settings";

const LEAST_FREE_BYTES = 1024 * 1024;

/** Throws unless the site can be both read and written. It writes only while the last word on the disk was "full". */
export async function checkHealth(): Promise<void> {
  await askDatabase();
  const { bavail, bsize, blocks } = await statfs(settings().dataFolder);
  // Some network file systems report no size at all.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Refusal("unavailable", "diskFull");
  if (!suspected.has("diskFull")) return;
  await writeSite(async () => undefined);
  suspected.delete("diskFull");
}

export async function databaseIsDown(): Promise<boolean> {
  try {
    await askDatabase();
    return false;
  } catch (error) {
    logFailure("A request failed", error);
    return outageOf(error) === "databaseDown";
  }
}

async function askDatabase(): Promise<void> {
  await db().site.findFirst({ select: { id: true } });
  suspected.delete("databaseDown");
}
