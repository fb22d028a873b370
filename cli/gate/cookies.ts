import type { IncomingHttpHeaders } from "node:http";
import { LOCALE_COOKIE, localeFor } from "@/app/_web/locale";
import type { Locale } from "@/lib/locales";

export function cookieIn({ cookie = "" }: IncomingHttpHeaders, name: string): string | undefined {
  const pair = cookie.split(/; */).find((one) => one.startsWith(`${name}=`));
  return pair?.slice(name.length + 1);
}

export function localeIn(headers: IncomingHttpHeaders): Locale {
  return localeFor(cookieIn(headers, LOCALE_COOKIE), headers["accept-language"]);
}
