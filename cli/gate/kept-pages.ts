// A scene's page that is asked for again, before anything that it shows can have changed, is answered without Next.
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { signInCookie } from "@/app/_web/sign-in-cookie";
import { THEME_COOKIE } from "@/app/_web/theme";
import { LONGEST_KEPT_MS, versionOfScenePage } from "@/lib/server/scenes/version";
import { cookieIn, localeIn } from "./cookies";
import { record, type Recording, replay } from "./recording";
import { takesGzip } from "./send-page";

const FOR_THE_PAGE = /^(host|rsc|next-.*)$/;
const FROM_THE_GATE = /^(x-bitacora-.*|content-security-policy)$/;
const MOST_BYTES = 8 * 1024 * 1024;
// The answer being recorded may be going to a slow reader.
const LONGEST_WAIT_MS = 500;

/** Most pages are asked for once, so one is recorded only the second time. */
type Entry = { version: string; recording?: Promise<Recording | null>; bytes?: number };

const entries = new LRUCache<string, Entry>({
  max: 5000,
  maxSize: MOST_BYTES,
  sizeCalculation: ({ bytes = 0 }, key) => bytes + key.length,
  ttl: LONGEST_KEPT_MS,
});

/** `values` are the random ones that the page is given. `draw` answers anew. */
export async function answerKeeping(
  request: IncomingMessage,
  response: ServerResponse,
  sceneId: string,
  values: string[],
  draw: () => Promise<void>,
): Promise<void> {
  const { url, headers } = request;
  const signedIn = cookieIn(headers, signInCookie()) !== undefined;
  // If the database cannot be read, it is for `draw` to say so.
  const version = await versionOfScenePage(sceneId, signedIn).catch(() => null);
  if (!version) return draw();

  const zipped = takesGzip(request);
  const telling = tellingHeaders(headers);
  // The page is shown no header that its key lacks, so none can make it differ for those who are sent it later.
  request.headers = { ...telling, ...only(FROM_THE_GATE, headers), ...(zipped && { "accept-encoding": "gzip" }) };
  const key = JSON.stringify([url, telling]);
  const entry = entries.get(key);
  if (entry?.version !== version) {
    entries.set(key, { version });
  } else if (!entry.recording) {
    entry.recording = record(response, values).catch(() => null);
    void entry.recording.then((made) => settle(key, entry, made));
  } else {
    const kept = await (entry.bytes
      ? entry.recording
      : Promise.race([entry.recording, setTimeout(LONGEST_WAIT_MS, null)]));
    if (kept) return replay(request, response, kept, values);
  }
  return draw();
}

function settle(key: string, entry: Entry, recording: Recording | null): void {
  if (entries.peek(key) !== entry) return;
  if (recording) entries.set(key, { ...entry, bytes: recording.body.length }, { noUpdateTTL: true });
  else entries.delete(key);
}

function tellingHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const cookies = [signInCookie(), THEME_COOKIE].flatMap((name) => {
    const value = cookieIn(headers, name);
    return value === undefined ? [] : `${name}=${value}`;
  });
  return {
    ...only(FOR_THE_PAGE, headers),
    cookie: cookies.join("; "),
    "accept-language": localeIn(headers),
    // Next puts the metadata in the head only for a browser that gives a name.
    "user-agent": "any",
  };
}

function only(names: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}
