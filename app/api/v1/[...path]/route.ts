import { json, respond } from "@/app/_web/http";
import { readJson } from "@/app/_web/request-body";
import { preferredLocale } from "@/app/_web/visitor";
import { missing } from "@/lib/refusal";
import { personOfToken } from "@/lib/server/accounts/tokens";
import { signedIn } from "@/lib/server/accounts/viewer";
import { readCaller } from "@/lib/server/site/caller";
import { countWrite } from "@/lib/server/site/traffic";
import { translatorFor } from "@/messages";
import { said } from "@/messages/said";
import { tokenIn } from "../_api/endpoint";
import { findEndpoint } from "../_api/endpoints";

// Cookies are never read here, so another site cannot make a browser act through the API.
function handle(request: Request, { params }: { params: Promise<{ path: string[] }> }): Promise<Response> {
  const locale = preferredLocale(request.headers);
  const t = translatorFor(locale);
  return respond(t, async () => {
    const method = request.method === "HEAD" ? "GET" : request.method;
    const { endpoint, id } = findEndpoint(method, (await params).path) ?? missing();
    const token = tokenIn(request.headers);
    const viewer = token ? await personOfToken(token) : null;
    if (!endpoint.open) signedIn(viewer);
    if (method !== "GET" && !endpoint.open) await countWrite(viewer, readCaller(request.headers));

    const query = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
    const input = method === "GET" || endpoint.upload ? Object.fromEntries(query) : await readJson(request);
    const answer =
      (await endpoint.run({ viewer, locale, t, id, headers: request.headers, body: request.body }, input)) ?? {};
    if (answer instanceof Response) return answer;
    return json(endpoint.verbatim ? answer : said(answer, t));
  });
}

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
