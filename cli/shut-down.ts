import { once } from "node:events";
import type { Server } from "node:http";
import { endStreams } from "@/lib/server/live/open-streams";
import { closeSite } from "@/lib/server/site/prepare";

const SHUTDOWN_GRACE_MS = 10_000;

/** Finishes the requests in flight. */
export async function shutDown(server: Server, stopChores: () => Promise<void>): Promise<void> {
  endStreams();
  setInterval(() => server.closeIdleConnections(), 100);
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await Promise.all([once(server.close(), "close"), stopChores()]);
  await closeSite();
  process.exit(0);
}
