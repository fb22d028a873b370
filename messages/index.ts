import { createTranslator } from "use-intl/core";
import type { Locale } from "@/lib/locales";
import { en } from "./en";
import { es } from "./es";
import type { Messages, T } from "./translate";

export const MESSAGES: Record<Locale, Messages> = { en, es };

const translators: Partial<Record<Locale, T>> = {};

export function translatorFor(locale: Locale): T {
  return (translators[locale] ??= createTranslator({ locale, messages: MESSAGES[locale] }));
}

export { refusalMessage } from "./translate";
