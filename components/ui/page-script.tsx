"use client";

import { type ReactNode, useEffect } from "react";
import { TIME_FORMAT } from "./time";
import { NoAnswerText } from "./use-form";

/** What every page needs in the browser. One script puts all its times in the reader's zone, so no post needs its own. */
export function PageScript({
  locale,
  noAnswer,
  children,
}: {
  locale: string;
  noAnswer: string;
  children: ReactNode;
}): ReactNode {
  useEffect(() => {
    const regional = navigator.languages.find((language) => language.startsWith(`${locale}-`));
    const format = new Intl.DateTimeFormat(regional ?? locale, TIME_FORMAT);
    const localise = (): void => {
      for (const time of document.querySelectorAll("time")) {
        if (time.textContent.endsWith("UTC")) time.textContent = format.format(new Date(time.dateTime));
      }
    };
    localise();
    const observer = new MutationObserver(localise);
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    document.documentElement.dataset.ready = "";
    return () => observer.disconnect();
  }, [locale]);
  return <NoAnswerText value={noAnswer}>{children}</NoAnswerText>;
}
