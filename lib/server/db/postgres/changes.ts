// One connection LISTENs while anyone in the process does, and is made again whenever it is lost.
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { logFailure } from "@/lib/server/site/log";
import type { ChangeListener } from "../changes";
import { connect, CONNECT_TIMEOUT_MS } from "./connect";
import { CHANNEL } from "./engine";

// Every saved draft is a write to the site, so these are told in batches.
const BEAT_MS = 1000;

const listeners = new Set<ChangeListener>();
let listening = false;
let siteChanged = false;

export function hearNotices(url: string, listener: ChangeListener): () => void {
  listeners.add(listener);
  if (!listening) void keepListening(url);
  return () => listeners.delete(listener);
}

async function keepListening(url: string): Promise<void> {
  listening = true;
  while (listeners.size > 0) {
    try {
      const client = await connect(url);
      await listenOn(client).finally(() => client.end());
    } catch (error) {
      logFailure("Could not listen for changes", error);
      await sleep(BEAT_MS);
    }
  }
  listening = false;
}

async function listenOn(client: pg.Client): Promise<void> {
  client.on("notification", ({ payload: campaignId }) => {
    if (!campaignId) siteChanged = true;
    for (const listener of listeners) if (listener.campaignId === campaignId) listener.campaignChanged();
  });
  await client.query(`LISTEN ${CHANNEL}`);
  // Anything may have been written while nobody listened.
  for (const listener of listeners) listener.campaignChanged();
  siteChanged = true;
  // A connection that the network has dropped is as quiet as a site where nobody writes, until it is asked something.
  const heartbeat = { text: "SELECT 1", query_timeout: CONNECT_TIMEOUT_MS };
  while (listeners.size > 0) {
    if (siteChanged) for (const listener of listeners) listener.siteChanged();
    siteChanged = false;
    await sleep(BEAT_MS);
    await client.query(heartbeat);
  }
}
