import { z } from "zod";
import { HEARTBEAT_MS, type SceneEvent } from "@/lib/live";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { openScene } from "@/lib/server/scenes/open";
import { endAtShutdown } from "./open-streams";
import { enterRoom } from "./room";

const RETRY_MS = 1000;
// A reader this far behind is let go, and catches up when it connects again.
const MOST_UNSENT = 20;

const HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  // Compression would hold events back, as would nginx's buffer.
  "Cache-Control": "private, no-store, no-transform",
  "X-Accel-Buffering": "no",
};

export const streamInput = z.object({ once: z.stringbool().default(false).describe("End after the first event") });

const encoded = new WeakMap<SceneEvent, Uint8Array>();

/** A scene's server-sent events. `identify` is asked again and again, since a stream may outlive its sign-in. */
export async function streamScene(
  identify: () => Promise<Viewer>,
  sceneId: string,
  { once }: z.output<typeof streamInput>,
): Promise<Response> {
  const viewer = await identify();
  const { campaign } = await openScene(viewer, sceneId);
  let stops: (() => void)[] | undefined;
  const stop = (): void => stops?.splice(0).forEach((one) => one());

  function begin(stream: ReadableStreamDefaultController<Uint8Array>): (() => void)[] {
    function send(bytes: Uint8Array): void {
      stream.enqueue(bytes);
      if (once || (stream.desiredSize ?? 0) < -MOST_UNSENT) end();
    }
    function end(reason?: "denied"): void {
      if (!stops?.length) return;
      stop();
      if (reason) stream.enqueue(frame(reason, {}));
      stream.close();
    }
    function tell(event: SceneEvent): void {
      const bytes = encoded.get(event) ?? frame("scene", event);
      encoded.set(event, bytes);
      send(bytes);
    }
    const stillSignedIn = async (): Promise<boolean> => !viewer || (await identify()) !== null;
    const heartbeat = setInterval(() => send(frame("heartbeat", {})), HEARTBEAT_MS);
    stream.enqueue(Buffer.from(`retry: ${RETRY_MS}\n\n`));
    return [
      () => clearInterval(heartbeat),
      enterRoom(campaign.id, sceneId, { accountId: viewer?.id ?? null, stillSignedIn, tell, end }),
      endAtShutdown(end),
    ];
  }

  // It begins when it is first read. The answer to a HEAD never is, and would never be cancelled either.
  const source: UnderlyingDefaultSource<Uint8Array> = {
    pull: (stream) => void (stops ??= begin(stream)),
    cancel: stop,
  };
  return new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers: HEADERS });
}

function frame(name: string, data: object): Uint8Array {
  return Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}
