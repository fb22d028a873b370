import { toXml } from "xast-util-to-xml";
import { x } from "xastscript";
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
  footer: "margin:24px 0 0;font-size:14px",
};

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

export function asHtml({ paragraphs }: Letter, lang: Locale): string {
  const body = paragraphs.map(({ text, url, style = "plain" }) =>
    x("p", { style: STYLES[style] }, url ? x("a", { href: url }, text) : text),
  );
  const style = "max-width:36em;font:17px/1.5 Georgia,serif";
  return `<!doctype html>${toXml(x("html", { lang }, x("body", { style }, body)))}`;
}
