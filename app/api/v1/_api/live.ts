import { Refusal } from "@/lib/refusal";
import { personOfToken } from "@/lib/server/accounts/tokens";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { streamInput, streamScene } from "@/lib/server/live/stream";
import { endpoint, tokenIn } from "./endpoint";

export const liveEndpoints = [
  endpoint(
    {
      method: "GET",
      path: "/scenes/{id}/events",
      summary: "A scene's changes, as server-sent events",
      input: streamInput,
      produces: "text/event-stream",
    },
    async ({ id, headers }, input) => {
      const token = tokenIn(headers);
      return streamScene(async () => (token ? holderOf(token) : null), id, input);
    },
  ),
];

async function holderOf(token: string): Promise<Viewer> {
  try {
    return await personOfToken(token);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
