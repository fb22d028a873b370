import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { isLocale, type Locale, LOCALES } from "@/lib/locales";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Caller, readCaller, requestedPath } from "@/lib/server/site/caller";
import { translatorFor } from "@/messages";
import type { T } from "@/messages/translate";
import { currentSignInId } from "./auth";

export const LOCALE_COOKIE = "bitacora.locale";
export const THEME_COOKIE = "bitacora.theme";

/** Whoever is behind a browser's request. */
export interface Visitor {
  viewer: Viewer;
  locale: Locale;
  t: T;
  caller: Caller;
  path: string;
}

export const visitor = cache(async (): Promise<Visitor> => {
  const sent = await headers();
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  const locale = isLocale(chosen) ? chosen : preferredLocale(sent);
  const signInId = await currentSignInId();
  return {
    viewer: signInId ? await viewerOfSignIn(signInId) : null,
    locale,
    t: translatorFor(locale),
    caller: readCaller(sent),
    path: requestedPath(sent),
  };
});

export function preferredLocale(sent: Headers): Locale {
  const negotiator = new Negotiator({ headers: { "accept-language": sent.get("accept-language") ?? "*" } });
  const best = negotiator.language([...LOCALES]);
  return isLocale(best) ? best : LOCALES[0];
}
