import { createTranslator } from "use-intl/core";
import type { Translate } from "@/lib/dice/translate";
import type { Locale } from "@/lib/locales";
import { en } from "./en";
import { es } from "./es";
import type { Messages, T } from "./translate";

export const MESSAGES: Record<Locale, Messages> = { en, es };

const translators: Partial<Record<Locale, T>> = {};

export function translatorFor(locale: Locale): T {
  return (translators[locale] ??= withPlainKept(createTranslator({ locale, messages: MESSAGES[locale] })));
}

/** A scene asks for the same few messages hundreds of times, and most have no values to fill in. */
function withPlainKept(t: T): T {
  const plain = new Map<string, string>();
  const translate = t as unknown as Translate;
  const keeping: Translate = (key, values) => {
    if (values) return translate(key, values);
    const text = plain.get(key) ?? translate(key);
    plain.set(key, text);
    return text;
  };
  return Object.assign(keeping, t) as T;
}

export { refusalMessage } from "./translate";
