import { db, type SiteSecrets, writeSite } from "@/lib/server/db/client";
import { randomHex, randomText } from "./random";

// Loaded by the command, and read by the pages, which are another bundle in the same process.
const shared = globalThis as { bitacoraSecrets?: SiteSecrets };

/** They are kept in the database, so that every process has the same ones. */
export async function loadSecrets(): Promise<void> {
  const where = { id: 1 };
  const create = { ...where, signIn: randomHex(32), setupCode: randomText(12) };
  shared.bitacoraSecrets =
    (await db().siteSecrets.findUnique({ where })) ??
    (await writeSite((tx) => tx.siteSecrets.upsert({ where, create, update: {} })));
}

export function secrets(): SiteSecrets {
  if (!shared.bitacoraSecrets) throw new Error("The site has not been prepared.");
  return shared.bitacoraSecrets;
}
