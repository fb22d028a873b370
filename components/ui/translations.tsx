"use client";

import { createContext, type ReactNode, use, useMemo } from "react";
import { createTranslator } from "use-intl/core";
import type { Messages, T } from "@/messages/translate";

export const Translator = createContext<T | null>(null);

/** `messages` are some of the namespaces, whole or in part. */
export function translatorOf(locale: string, messages: object): T {
  return createTranslator({ locale, messages: messages as Messages });
}

export function Translations({
  locale,
  messages,
  children,
}: {
  locale: string;
  messages: object;
  children: ReactNode;
}): ReactNode {
  const t = useMemo(() => translatorOf(locale, messages), [locale, messages]);
  return <Translator value={t}>{children}</Translator>;
}

export function useT(): T {
  const t = use(Translator);
  if (!t) throw new Error("This component needs <ClientMessages> above it");
  return t;
}
