import { createTranslator } from "use-intl/core";
import type { Translate } from "@/lib/translate";
import en from "@/messages/en/dice.json";
import enErrors from "@/messages/en/errors/formulas.json";
import es from "@/messages/es/dice.json";
import esErrors from "@/messages/es/errors/formulas.json";

export const LANGUAGES = ["en", "es"] as const;

export type Language = (typeof LANGUAGES)[number];

const MESSAGES = { en: { ...en, ...enErrors }, es: { ...es, ...esErrors } };

/** Over the real messages. A missing key or value throws. */
export function translator(locale: Language): Translate {
  return createTranslator({
    locale,
    messages: MESSAGES[locale],
    onError(error) {
      throw error;
    },
  }) as unknown as Translate;
}
