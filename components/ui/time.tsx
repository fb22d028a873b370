import type { ReactNode } from "react";
import type { T } from "@/messages/translate";

export const TIME_FORMAT = { dateStyle: "medium", timeStyle: "short" } as const;

const formats = new Map<string, Intl.DateTimeFormat>();

/** In UTC, until the page's script puts it in the reader's zone. */
export function Time({ at, t }: { at: Date; t: T }): ReactNode {
  const locale = t("common.locale");
  const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, { ...TIME_FORMAT, timeZone: "UTC" });
  formats.set(locale, format);
  return (
    <time dateTime={at.toISOString()} suppressHydrationWarning>
      {`${format.format(at)} UTC`}
    </time>
  );
}

/** Puts the page's times in the reader's zone, now and as they arrive. Its own text is a plain page's script, so it uses nothing from outside. */
export function startTimes(locale: string, style: Intl.DateTimeFormatOptions): () => void {
  const regional = navigator.languages.find((language) => language.startsWith(`${locale}-`));
  const format = new Intl.DateTimeFormat(regional ?? locale, style);
  const localise = (): void => {
    for (const time of document.querySelectorAll("time")) {
      if (time.textContent.endsWith("UTC")) time.textContent = format.format(new Date(time.dateTime));
    }
  };
  localise();
  const observer = new MutationObserver(localise);
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  document.documentElement.dataset.ready = "";
  return () => observer.disconnect();
}
