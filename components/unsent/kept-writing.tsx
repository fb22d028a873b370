import { type ReactNode, useEffect, useState } from "react";
import { FORM_SENT } from "@/components/ui/use-form";
import type { Locale } from "@/lib/locales";
import en from "@/messages/en/unsent.json";
import es from "@/messages/es/unsent.json";
import { paths } from "@/lib/paths";
import { FormKeeper, type Restored } from "./form-keeper";
import { valuesOf } from "./form-values";
import { unsavedKey } from "./unsaved";

const WORDS: Record<Locale, typeof en> = { en, es };
// These differ from one visit to the next of the same form.
const PASSING = ["next", "revision"];

interface Props {
  form: HTMLFormElement;
  /** A copy of it from when the page's script took over. */
  copy: HTMLFormElement;
  accountId: string;
  hidden: Record<string, string | number>;
  /** It was refused because the sign-in has lapsed. */
  signedOut: boolean;
}

/** Brings back what was written in a form and not sent, and says so. */
export function KeptWriting({ form, copy, accountId, hidden, signedOut }: Props): ReactNode {
  const subject = Object.entries(hidden).flatMap(([name, value]) => (PASSING.includes(name) ? [] : value));
  const storageKey = unsavedKey(
    accountId,
    [location.pathname, ...subject, copy.querySelector("textarea")?.name].join(" "),
  );
  const [back, setBack] = useState<{ keeper: FormKeeper; state: Restored } | null>(null);

  useEffect(() => {
    copy.reset();
    const keeper = new FormKeeper(form, storageKey, valuesOf(copy));
    const listening = new AbortController();
    const { signal } = listening;
    const timer = setTimeout(() => {
      setBack({ keeper, state: keeper.restore() });
      // On the document, to come after React, which may change other fields in answer.
      for (const type of ["input", "change"])
        document.addEventListener(type, ({ target }) => form.contains(target as Node) && keeper.keep(), { signal });
      addEventListener("pagehide", keeper.keepIfWritten, { signal });
    });
    form.addEventListener(
      FORM_SENT,
      () => {
        keeper.sent();
        setBack(null);
      },
      { signal },
    );
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [form, copy, storageKey]);

  const words = WORDS[document.documentElement.lang as Locale];
  function discard(): void {
    if (!confirm(words.discardWarning)) return;
    back?.keeper.discard();
    setBack(null);
    form.querySelector("textarea")?.focus();
  }

  if (signedOut) {
    return (
      <p className="aside warning order-last">
        {words.keptMeanwhile} <a href={paths.signIn(location.pathname + location.search)}>{words.signInAgain}</a>
      </p>
    );
  }
  return (
    back?.state && (
      <p className="aside warning" role="status">
        {words[back.state]}{" "}
        <button type="button" className="link" onClick={discard}>
          {words.discard}
        </button>
      </p>
    )
  );
}
