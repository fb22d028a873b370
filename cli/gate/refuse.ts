import type { IncomingMessage, ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import { toHtml } from "hast-util-to-html";
import { type Child, h } from "hastscript";
import { respond } from "@/app/_web/http";
import { THEME_COOKIE, themeFor } from "@/app/_web/theme";
import { BARE_STYLE } from "@/components/site/bare-style";
import { REFUSED } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { translatorFor } from "@/messages";
import { cookieIn, localeIn } from "./cookies";

// A client that is still sending may never read its answer, so its body is let through unkept for this long.
const DISCARD_MS = 10_000;

/** Answers without Next: with a page for a person, a line for a form's script, and otherwise as the API does. */
export async function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  error: unknown,
  advice?: Child[],
): Promise<void> {
  const t = translatorFor(localeIn(request.headers));
  const asApi = await respond(t, () => Promise.reject(error));
  const json = await asApi.text();
  const { message } = (JSON.parse(json) as { error: { message: string } }).error;
  const [type, body] = request.headers["next-action"]
    ? ["text/plain", REFUSED + message]
    : request.headers.accept?.includes("text/html")
      ? ["text/html; charset=utf-8", page(request, asApi.status, message, advice)]
      : ["application/json", json];

  await discardBody(request);
  response.setHeaders(asApi.headers).writeHead(asApi.status, { "Content-Type": type });
  response.end(body);
}

function discardBody(request: IncomingMessage): Promise<void> {
  return finished(request.resume(), { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
}

/** It offers a form no link to try again by, which would leave behind what the form holds. */
function page({ method, headers }: IncomingMessage, status: number, message: string, advice: Child[] = []): string {
  const lang = localeIn(headers);
  const t = translatorFor(lang);
  const title = t("refused.title", { status: String(status) });
  const viewport = h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  const head = h("head", viewport, h("title", `${title} · Bitácora`), h("style", BARE_STYLE));
  const links = [h("a", { href: "" }, t("refused.again")), h("a", { href: paths.home }, t("common.goHome"))];
  const wayOn = advice.length > 0 ? advice : [h("p", method === "POST" ? t("errors.goBack") : links)];
  const main = h("main", h("h1", title), h("p", { role: "alert" }, message), ...wayOn);
  const dataTheme = themeFor(cookieIn(headers, THEME_COOKIE));
  return `<!doctype html>${toHtml(h("html", { lang, dataTheme }, head, h("body", h("header", "Bitácora"), main)))}`;
}
