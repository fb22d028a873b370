import { cookies, headers } from "next/headers";
import { cache } from "react";
import type { Locale } from "@/lib/locales";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Caller, readCaller, requestedPath } from "@/lib/server/site/caller";
import { newId } from "@/lib/server/site/random";
import { translatorFor } from "@/messages";
import type { T } from "@/messages/translate";
import { currentSignInId } from "./auth";
import { LOCALE_COOKIE, localeFor } from "./locale";
import { PAGE_KEY_HEADER } from "./page-key";
import { type Theme, THEME_COOKIE, themeFor } from "./theme";

/** Whom a page is drawn for, and where. */
export interface Onlooker {
  viewer: Viewer;
  locale: Locale;
  theme: Theme;
  t: T;
  path: string;
}

/** Whoever is behind a browser's request. */
export interface Visitor extends Onlooker {
  caller: Caller;
  pageKey: string;
}

export const visitor = cache(async (): Promise<Visitor> => {
  const sent = await headers();
  const locale = await visitorLocale();
  const signInId = await currentSignInId();
  return {
    viewer: signInId ? await viewerOfSignIn(signInId) : null,
    locale,
    theme: themeFor((await cookies()).get(THEME_COOKIE)?.value),
    t: translatorFor(locale),
    caller: readCaller(sent),
    path: requestedPath(sent),
    pageKey: sent.get(PAGE_KEY_HEADER) ?? newId(),
  };
});

/** Needs no database. */
export async function visitorLocale(): Promise<Locale> {
  return localeFor((await cookies()).get(LOCALE_COOKIE)?.value, (await headers()).get("accept-language"));
}

export function preferredLocale(sent: Headers): Locale {
  return localeFor(undefined, sent.get("accept-language"));
}
