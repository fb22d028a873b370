// Free of the messages themselves, so that the browser can import it.
import type { createTranslator } from "use-intl/core";
import type { Refusal } from "@/lib/refusal";
import { RuleRefusal } from "@/lib/rules/game/breach";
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

export function refusalMessage(refusal: Refusal, t: T): string {
  return refusal instanceof RuleRefusal ? say(refusal.phrase, t) : scoped(t, "errors")(refusal.code, refusal.values);
}
