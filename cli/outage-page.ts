// Without its database the site cannot draw a page at all, so this answers in the framework's place.
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { toHtml } from "hast-util-to-html";
import { h } from "hastscript";
import { LOCALE_COOKIE, localeFor } from "@/app/_web/locale";
import type { Locale } from "@/lib/locales";
import { databaseIsDown } from "@/lib/server/site/health";
import { RETRY_AFTER, suspected } from "@/lib/server/site/outage";
import { translatorFor } from "@/messages";

const ANSWERS_FOR_ITSELF = /^\/(_next|api)\//;
const CHOSEN_LOCALE = new RegExp(`(?:^|; *)${LOCALE_COOKIE}=(\\w+)`);
const LARGEST_FORM_BYTES = 4 * 1024 * 1024;
const NOT_WRITING = /^\$ACTION|password/i;
const STYLE =
  ":root{color-scheme:light dark}body{font:1.125rem/1.5 Georgia,serif;max-width:36rem;margin:auto;padding:1rem}" +
  "textarea{font:inherit;box-sizing:border-box;width:100%}";

/** Whether it answered. */
export async function answerOutage(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
  const { method, url = "", headers } = request;
  if (ANSWERS_FOR_ITSELF.test(url) || headers["next-action"]) return false;
  // A form sent without JavaScript is always checked, since its text has no other copy.
  if (!(method === "POST" || suspected.has("databaseDown")) || !(await databaseIsDown())) return false;

  const locale = localeFor(CHOSEN_LOCALE.exec(headers.cookie ?? "")?.[1], headers["accept-language"]);
  const error = { code: "databaseDown", message: translatorFor(locale)("errors.databaseDown") };
  const [type, body] = headers.accept?.includes("text/html")
    ? ["text/html", page(locale, await writingIn(request))]
    : ["application/json", JSON.stringify({ error })];
  response.writeHead(503, {
    ...RETRY_AFTER,
    "Content-Type": `${type}; charset=utf-8`,
    "Cache-Control": "private, no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(body);
  return true;
}

/** The fields with more than a word in them, which leaves out ids and choices. */
async function writingIn(request: IncomingMessage): Promise<string[]> {
  const { "content-length": length, "content-type": type = "" } = request.headers;
  if (!(Number(length) <= LARGEST_FORM_BYTES)) return [];
  try {
    const form = await new Response(await buffer(request), { headers: { "content-type": type } }).formData();
    return [...form].flatMap(([name, value]) =>
      typeof value === "string" && /\S\s+\S/.test(value) && !NOT_WRITING.test(name) ? value : [],
    );
  } catch {
    return [];
  }
}

function page(locale: Locale, writing: string[]): string {
  const t = translatorFor(locale);
  const head = h("head", [
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", t("faults.title")),
    h("style", STYLE),
  ]);
  const main = h("main", [
    h("h1", t("faults.title")),
    h("p", { role: "alert" }, t("faults.databaseDown")),
    writing.length > 0 ? h("p", t("faults.unsent")) : null,
    ...writing.map((text) => h("textarea", { readOnly: true, rows: 8, ariaLabel: t("faults.written") }, text)),
  ]);
  return `<!doctype html>${toHtml(h("html", { lang: locale }, head, h("body", main)))}`;
}
