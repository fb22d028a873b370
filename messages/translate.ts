// Free of the messages themselves, so that the browser can import it.
import type { createTranslator } from "use-intl/core";
import type { Translate } from "@/lib/dice/translate";
import type { Refusal } from "@/lib/refusal";
import type { en } from "./en";

export type Messages = typeof en;

/** Looks up a message in the reader's language. Its keys are checked by the compiler. */
export type T = ReturnType<typeof createTranslator<Messages>>;

/** For keys that are put together as the program runs, which a test checks instead. */
export function scoped(t: T, namespace: keyof Messages): Translate {
  return (key, values) => (t as unknown as Translate)(`${namespace}.${key}`, values);
}

export function refusalMessage({ code, values }: Pick<Refusal, "code" | "values">, t: T): string {
  return scoped(t, "errors")(code, values);
}
