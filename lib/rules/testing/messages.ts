import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createTranslator } from "use-intl/core";
import { LOCALES, type Locale } from "@/lib/locales";
import type { Translate } from "@/lib/translate";
import { sayPhrase, type Phrase } from "../phrase";

export function rulesMessages(locale: Locale): Record<string, object> {
  const folder = join(import.meta.dirname, "../../../messages", locale, "rules");
  return Object.fromEntries(
    readdirSync(folder)
      .filter((file) => file.endsWith(".json"))
      .map((file) => [basename(file, ".json"), JSON.parse(readFileSync(join(folder, file), "utf8"))]),
  );
}

function load(locale: Locale): Translate {
  return createTranslator({
    locale,
    messages: rulesMessages(locale),
    onError(error) {
      throw error;
    },
  }) as unknown as Translate;
}

/** Over the real `rules` messages. A missing key or value throws. */
export const TRANSLATORS = { en: load("en"), es: load("es") };

export function sayIn(locale: Locale, phrase: Phrase): string {
  return sayPhrase(phrase, TRANSLATORS[locale]);
}

/** Says every phrase found anywhere in a value, in every language, and so throws if one lacks its message. */
export function sayEverything(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  if ("key" in value && typeof value.key === "string") for (const locale of LOCALES) sayIn(locale, value as Phrase);
  else Object.values(value).forEach(sayEverything);
}
