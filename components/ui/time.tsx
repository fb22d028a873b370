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
