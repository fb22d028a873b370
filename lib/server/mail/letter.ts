import { toHtml } from "hast-util-to-html";
import { h } from "hastscript";
import { isLocale, type Locale } from "@/lib/locales";
import type { Account } from "@/lib/server/db/client";

export interface Paragraph {
  text: string;
  /** Makes the text a link. */
  url?: string;
  style?: keyof typeof STYLES;
}

/** A mail in its reader's words, before it is set as text and as HTML. */
export interface Letter {
  to: string;
  subject: string;
  paragraphs: Paragraph[];
  /** Where a mail program can unsubscribe with one click. */
  oneClickUrl?: string;
}

const STYLES = {
  plain: "margin:16px 0",
  heading: "margin:24px 0 0;font-weight:bold",
  detail: "margin:2px 0;font-size:14px;opacity:.75",
  quote: "margin:8px 0;padding-left:12px;border-left:3px solid #b08d57",
  footer: "margin:16px 0 0;font-size:14px;opacity:.75",
};

// The text takes the mail program's own colours, light or dark. Whatever has a colour has its own ground.
const BODY = "max-width:36em;margin:0 auto;padding:12px;font:17px/1.5 Georgia,serif;overflow-wrap:break-word";
const MASTHEAD =
  "margin:0;padding:8px 16px;border-bottom:4px double #d9b45f;background:#17293d;color:#f5efe0;font-size:22px;font-variant:small-caps";
const BUTTON =
  "display:inline-block;padding:10px 18px;border-radius:6px;background:#1b4a6b;color:#f5efe0;text-decoration:none";

export function localeOf({ locale }: Account): Locale {
  return isLocale(locale) ? locale : "es";
}

export function asText({ paragraphs }: Letter): string {
  const lines = paragraphs.map(({ text, url, style }) => {
    if (style === "detail") return text;
    return style === "quote" ? `> ${text}` : `\n${text}${url ? `\n${url}` : ""}`;
  });
  return `${lines.join("\n").trim()}\n`;
}

export function asHtml({ subject, paragraphs }: Letter, lang: Locale): string {
  const body = paragraphs.map(({ text, url, style = "plain" }) =>
    h(
      "p",
      { style: STYLES[style] },
      url ? h("a", { href: url, style: style === "plain" ? BUTTON : "color:inherit" }, text) : text,
    ),
  );
  const head = h(
    "head",
    h("title", subject),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("meta", { name: "color-scheme", content: "light dark" }),
  );
  // Webmail drops a body's own style.
  const sheet = h("div", { style: BODY }, h("p", { style: MASTHEAD }, "Bitácora"), body);
  return `<!doctype html>${toHtml(h("html", { lang }, head, h("body", sheet)))}`;
}
