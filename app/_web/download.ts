import { type Download, readDownload } from "@/lib/server/downloads/download";
import { progressInput } from "@/lib/server/downloads/progress";
import { parseInput } from "@/lib/server/input";
import { attachment } from "./attachment";
import { UNCACHED } from "./http";
import { route, type Route, type Visit } from "./route";

/** Streams a download. A failure breaks the connection, so that the browser does not keep half a file as whole. */
export function sendDownload(download: Download, progressKey?: string): Response {
  const chunks = readDownload(download, progressKey);
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await chunks.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      cancel: async () => void (await chunks.return(undefined)),
    },
    // Nothing is made until it is read: the answer to a HEAD request never is.
    { highWaterMark: 0 },
  );
  return new Response(body, {
    headers: {
      ...UNCACHED,
      "Content-Type": download.type,
      "Content-Disposition": attachment(download.name),
      "X-Accel-Buffering": "no",
    },
  });
}

/** The GET of a route that a `DownloadLink` points at. */
export function downloadRoute(open: (visit: Visit) => Promise<Download>): Route {
  return route(async (visit) => {
    const { progress } = parseInput(progressInput, visit.query);
    return sendDownload(await open(visit), progress);
  });
}
