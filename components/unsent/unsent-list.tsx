"use client";

import { type ReactNode, useEffect, useState } from "react";
import { remember } from "@/components/ui/browser-store";
import type { Messages } from "@/messages/translate";
import { allUnsent, unsentDrafts } from "./all-unsent";
import type { Unsent } from "./unsaved";

interface Props {
  accountId: string;
  words: Messages["unsent"];
  /** Leaves out what was written in other forms than a scene's. */
  draftsOnly?: boolean;
}

/** The writing that never reached the server. Each is shown whole, since its form may be there no more. */
export function UnsentList({ accountId, words, draftsOnly }: Props): ReactNode {
  const [unsent, setUnsent] = useState<Unsent[]>([]);
  const read = draftsOnly ? unsentDrafts : allUnsent;
  // eslint-disable-next-line react-hooks/set-state-in-effect -- the server's HTML cannot know what the browser kept
  useEffect(() => setUnsent(read(accountId)), [read, accountId]);

  function discard(storageKey: string): void {
    remember(storageKey, null);
    setUnsent(read(accountId));
  }

  return unsent.map(({ storageKey, href, heading, parts }) => (
    <div key={storageKey} className="aside warning stack gap-2">
      <p className="font-semibold">{heading === null ? words.draft : `${words.form} ${heading}`}</p>
      <a className="button primary self-start" href={href}>
        {words.open}
      </a>
      <details className="disclosure">
        <summary>{words.show}</summary>
        <div className="stack">
          <p className="plain-text">{parts.join("\n\n")}</p>
          <button type="button" className="button danger self-start" onClick={() => discard(storageKey)}>
            {words.discard}
          </button>
        </div>
      </details>
    </div>
  ));
}
