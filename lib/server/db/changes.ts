// How a process learns of writes, its own and those of others.
import { settings } from "@/lib/server/site/settings";
import { hearNotices } from "./postgres/changes";
import { watchVersions } from "./sqlite/changes";

/** A notice says only that something may have been written. Several writes can share one. */
export interface ChangeListener {
  campaignId: string;
  campaignChanged(): void;
  siteChanged(): void;
}

/** Returns the way to stop. No write is missed from this call on. */
export function listenForChanges(listener: ChangeListener): () => void {
  const { databaseUrl } = settings();
  return databaseUrl ? hearNotices(databaseUrl, listener) : watchVersions(listener);
}
