import type { IncomingMessage, ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import { toHtml } from "hast-util-to-html";
import { type Child, h } from "hastscript";
import { respond } from "@/app/_web/http";
import { REFUSED } from "@/components/ui/form-state";
import type { Locale } from "@/lib/locales";
import { translatorFor } from "@/messages";
import { localeIn } from "./cookies";

const STYLE =
  ":root{color-scheme:light dark}body{font:1.125rem/1.5 Georgia,serif;max-width:30rem;margin:auto;padding:1rem}";
// A client that is still sending may never read its answer, so its body is let through unkept for this long.
const DISCARD_MS = 10_000;

/** Answers without Next: with a page for a person, a line for a form's script, and otherwise as the API does. */
export async function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  error: unknown,
  advice?: Child[],
): Promise<void> {
  const locale = localeIn(request.headers);
  const t = translatorFor(locale);
  const asApi = await respond(t, () => Promise.reject(error));
  const json = await asApi.text();
  const { message } = (JSON.parse(json) as { error: { message: string } }).error;
  const goBack = request.method === "POST" ? [h("p", t("errors.goBack"))] : [];
  const [type, body] = request.headers["next-action"]
    ? ["text/plain", REFUSED + message]
    : request.headers.accept?.includes("text/html")
      ? ["text/html; charset=utf-8", page(locale, message, advice ?? goBack)]
      : ["application/json", json];

  await discardBody(request);
  response.setHeaders(asApi.headers).writeHead(asApi.status, { "Content-Type": type });
  response.end(body);
}

function discardBody(request: IncomingMessage): Promise<void> {
  return finished(request.resume(), { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
}

function page(lang: Locale, message: string, advice: Child[]): string {
  const viewport = h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  const head = h("head", viewport, h("title", "Bitácora"), h("style", STYLE));
  const main = h("main", h("h1", "Bitácora"), h("p", { role: "alert" }, message), ...advice);
  return `<!doctype html>${toHtml(h("html", { lang }, head, h("body", main)))}`;
}
