"use client";

import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { Locale } from "@/lib/locales";
import type { ComposerProps } from "./composer";

const COMPOSERS: Record<Locale, ComponentType<ComposerProps>> = {
  en: dynamic(() => import("./in-english")),
  es: dynamic(() => import("./in-spanish")),
};

/**
 * Still in the server's HTML, but its script is fetched only on pages that have it: readers never pay for it. Its
 * messages come in that script, which the browser keeps, and not with every page.
 */
export function LazyComposer({ locale, ...props }: ComposerProps & { locale: Locale }): ReactNode {
  const Composer = COMPOSERS[locale];
  return <Composer {...props} />;
}
