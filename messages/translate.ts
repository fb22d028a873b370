// Free of the messages themselves, so that the browser can import it.
import type { createTranslator } from "use-intl/core";
import { paths } from "@/lib/paths";
import type { Refusal } from "@/lib/refusal";
import { breachPhrase, RuleRefusal } from "@/lib/rules/game/breach";
import { type Phrase, sayPhrase } from "@/lib/rules/phrase";
import type { Translate } from "@/lib/translate";
import type { en } from "./generated/en";

export type Messages = typeof en;

/** Looks up a message in the reader's language. Its keys are checked by the compiler. */
export type T = ReturnType<typeof createTranslator<Messages>>;

/** For keys that are put together as the program runs, which a test checks instead. */
export function scoped(t: T, namespace: keyof Messages): Translate {
  return (key, values) => (t as unknown as Translate)(`${namespace}.${key}`, values);
}

export function say(phrase: Phrase, t: T): string {
  return sayPhrase(phrase, scoped(t, "rules"));
}

/** A breach is worded as a clause. */
export function sayAsSentence(phrase: Phrase, t: T): string {
  return say(phrase, t)
    .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())
    .replace(/(?<![.!?…])$/, ".");
}

export function refusalMessage(refusal: Refusal, t: T): string {
  return refusal instanceof RuleRefusal
    ? sayAsSentence(breachPhrase(refusal.breach), t)
    : scoped(t, "errors")(refusal.code, refusal.values);
}

/** The same for a page, where a rule is a link after the sentence. */
export function refusalOnPage(refusal: Refusal, t: T): { message: string; link?: { href: string; label: string } } {
  if (!(refusal instanceof RuleRefusal) || refusal.breach.rule === null) return { message: refusalMessage(refusal, t) };
  const { rule, text } = refusal.breach;
  const link = { href: `${paths.rules(refusal.system)}#${rule}`, label: t("game.readRule", { rule }) };
  return { message: sayAsSentence(text, t), link };
}
