// Next neither tells a page its answer's status nor gives an action a say in it, so the gate lends them the response.
// This imports nothing of Node's, since a client component reads it while it is drawn on the server.
import type { AsyncLocalStorage } from "node:async_hooks";
import type { ServerResponse } from "node:http";

/** Shared by every bundle in the process. */
export const lending = globalThis as { bitacoraResponse?: AsyncLocalStorage<ServerResponse> };

export function lentResponse(): ServerResponse | undefined {
  return lending.bitacoraResponse?.getStore();
}
