"use client";

import { type ReactNode, useEffect } from "react";
import { useOfflinePage } from "@/components/offline/use-offline-page";
import { TIME_FORMAT } from "./time";
import { ANNOUNCER, NoAnswerText, OfflineText } from "./use-form";

/** What every page needs in the browser. One script puts all its times in the reader's zone, so no post needs its own. */
export function PageScript({
  locale,
  noAnswer,
  offline,
  children,
}: {
  locale: string;
  noAnswer: string;
  offline: string;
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
  useOfflinePage(globalThis.matchMedia?.("(display-mode: standalone)").matches ?? false);
  return (
    <NoAnswerText value={noAnswer}>
      <OfflineText value={offline}>{children}</OfflineText>
      <div className="sr-only">
        <p id={ANNOUNCER} aria-live="polite" />
      </div>
    </NoAnswerText>
  );
}
