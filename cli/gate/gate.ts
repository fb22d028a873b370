import type { IncomingMessage, ServerResponse } from "node:http";
import { lendResponse } from "@/app/_web/form-status";
import { PAGE_KEY_HEADER } from "@/app/_web/page-key";
import { forbidden, missing } from "@/lib/refusal";
import { type Caller, stampCaller } from "@/lib/server/site/caller";
import { newId, randomHex } from "@/lib/server/site/random";
import { countTraffic } from "@/lib/server/site/traffic";
import { isCrossSite } from "./cross-site";
import { checkFormSize } from "./form-size";
import { contentPolicy, protectiveHeaders } from "./headers";
import { answerKeeping } from "./kept-pages";
import { answerPlainly } from "./plain-pages";
import { refuse } from "./refuse";
import { sceneIdIn, takesNoCookie, trafficOf } from "./routes";

/** What every request passes before Next sees it. `answer` is called for those that are let in. */
export async function gate(
  request: IncomingMessage,
  response: ServerResponse,
  answer: () => Promise<void>,
): Promise<void> {
  const caller = stampCaller(request);
  const [nonce, pageKey] = [randomHex(16), newId()];
  const policy = contentPolicy(nonce);
  request.headers[PAGE_KEY_HEADER] = pageKey;
  // Next reads the nonce for its scripts from the request.
  request.headers["content-security-policy"] = policy;
  response.setHeaders(new Map(Object.entries(protectiveHeaders(policy))));
  try {
    await admit(request, caller);
  } catch (error) {
    return refuse(request, response, error);
  }
  const askNext = (): Promise<void> => lendResponse(response, answer);
  const sceneId = request.method === "GET" && sceneIdIn(request.url ?? "");
  if (!sceneId) return askNext();
  return answerKeeping(request, response, sceneId, [nonce, pageKey], async () => {
    if (!(await answerPlainly(request, response, { sceneId, nonce }))) await askNext();
  });
}

async function admit({ url = "", method, headers }: IncomingMessage, { address }: Caller): Promise<void> {
  // Only a forward proxy is sent a whole address, whose path the checks below would misread.
  if (!url.startsWith("/")) missing();
  const path = new URL(`http://site${url}`).pathname;
  for (const kind of trafficOf(path)) await countTraffic(kind, address);
  if (takesNoCookie(path)) {
    delete headers.cookie;
  } else if (method !== "GET" && method !== "HEAD") {
    if (isCrossSite(headers)) forbidden("crossSite");
    if (method === "POST") await checkFormSize(headers);
  }
}
