"use client";

import { type ReactNode, useEffect } from "react";
import { useOfflinePage } from "@/components/offline/use-offline-page";
import { AccountId } from "./account-id";
import { leaveOnSignOut } from "./browser-store";
import { startTimes, TIME_FORMAT } from "./time";
import { ANNOUNCER, NoAnswerText, OfflineText } from "./use-form";

/** What every page needs in the browser. One script puts all its times in the reader's zone, so no post needs its own. */
export function PageScript({
  accountId,
  locale,
  noAnswer,
  offline,
  children,
}: {
  accountId: string | null;
  locale: string;
  noAnswer: string;
  offline: string;
  children: ReactNode;
}): ReactNode {
  useEffect(() => startTimes(locale, TIME_FORMAT), [locale]);
  useEffect(() => leaveOnSignOut(accountId), [accountId]);
  useOfflinePage(globalThis.matchMedia?.("(display-mode: standalone)").matches ?? false);
  return (
    <NoAnswerText value={noAnswer}>
      <OfflineText value={offline}>
        <AccountId value={accountId}>{children}</AccountId>
      </OfflineText>
      <div className="sr-only">
        <p id={ANNOUNCER} aria-live="polite" />
      </div>
    </NoAnswerText>
  );
}
