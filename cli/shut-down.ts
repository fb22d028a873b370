import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { endStreams } from "@/lib/server/live/open-streams";
import { log } from "@/lib/server/site/log";
import { closeSite } from "@/lib/server/site/prepare";

// Under the ten seconds after which Docker kills a process.
const GRACE_MS = 9000;

/** What a server has under way, so that it can finish it before it stops. */
export class InFlight {
  private readonly work = new Set<Promise<unknown>>();
  private readonly sockets = new Set<Socket>();

  constructor(private readonly server: Server) {
    server.on("connection", (socket) => this.sockets.add(socket.once("close", () => this.sockets.delete(socket))));
    // How Next hands its host the work that follows an answer.
    const context = { waitUntil: (work: Promise<unknown>) => this.add(work) };
    Object.assign(globalThis, { [Symbol.for("@next/request-context")]: { get: () => context } });
  }

  /** For work that can outlast its connection. */
  add(work: Promise<unknown>): void {
    this.work.add(work);
    void work.finally(() => this.work.delete(work));
  }

  async shutDown(stopChores: () => Promise<void>): Promise<never> {
    log.info("Stopping");
    const late = await Promise.race([this.finish(stopChores), setTimeout(GRACE_MS, true)]);
    if (late) log.warn("Stopped with work unfinished");
    else log.info("Stopped");
    process.exit(0);
  }

  private async finish(stopChores: () => Promise<void>): Promise<void> {
    endStreams();
    setInterval(() => this.closeIdleConnections(), 100);
    await Promise.all([once(this.server.close(), "close"), stopChores()]);
    while (this.work.size > 0) await Promise.allSettled(this.work);
    await closeSite();
  }

  private closeIdleConnections(): void {
    this.server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of this.sockets) if (socket.bytesRead === 0) socket.destroy();
  }
}

/** A read is over once its connection is. Next would wait for ever on one whose reader left just as it ended. */
export function untilReaderLeaves(
  request: IncomingMessage,
  response: ServerResponse,
  work: Promise<void>,
): Promise<void> {
  if (request.method !== "GET") return work;
  return Promise.race([work, new Promise<void>((resolve) => response.once("close", resolve))]);
}
