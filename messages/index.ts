import { LRUCache } from "lru-cache";
import { createTranslator } from "use-intl/core";
import type { Locale } from "@/lib/locales";
import type { Translate } from "@/lib/translate";
import { en } from "./generated/en";
import { es } from "./generated/es";
import type { Messages, T } from "./translate";

export const MESSAGES: Record<Locale, Messages> = { en, es };

const MOST_KEPT = 2000;
const LONGEST_KEPT = 100;

const translators: Partial<Record<Locale, T>> = {};

export function translatorFor(locale: Locale): T {
  return (translators[locale] ??= withRepeatsKept(createTranslator({ locale, messages: MESSAGES[locale] })));
}

/** A scene asks for the same few messages hundreds of times. */
function withRepeatsKept(t: T): T {
  const kept = new LRUCache<string, string>({ max: MOST_KEPT });
  const keeping: Translate = (key, values) => {
    const asked = values ? key + JSON.stringify(values) : key;
    let text = kept.get(asked);
    if (text !== undefined) return text;
    text = (t as unknown as Translate)(key, values);
    if (asked.length <= LONGEST_KEPT) kept.set(asked, text);
    return text;
  };
  return Object.assign(keeping, t) as T;
}
