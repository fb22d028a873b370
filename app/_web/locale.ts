import Negotiator from "negotiator";
import { isLocale, type Locale, LOCALES } from "@/lib/locales";

export const LOCALE_COOKIE = "bitacora.locale";

/** The language chosen on the site, which the cookie holds, or else the browser's. */
export function localeFor(chosen: string | undefined, acceptLanguage: string | null | undefined): Locale {
  if (isLocale(chosen)) return chosen;
  const best = new Negotiator({ headers: { "accept-language": acceptLanguage ?? "*" } }).language([...LOCALES]);
  return isLocale(best) ? best : LOCALES[0];
}
