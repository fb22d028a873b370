"use client";

import { type ReactNode, useEffect, useState } from "react";
import { remember } from "@/components/ui/browser-store";
import { isBlank, writtenParts } from "@/lib/drafts";
import { paths } from "@/lib/paths";
import { COMPOSER_ANCHOR } from "./draft-form";
import { draftsInBrowser } from "./draft-storage";

interface Props {
  accountId: string;
  words: Record<"title" | "open" | "show" | "discard", string>;
}

/** The drafts that never reached the server. Each is shown whole, since its scene may have no composer any more. */
export function StrandedDrafts({ accountId, words }: Props): ReactNode {
  const [stranded, setStranded] = useState<ReturnType<typeof draftsInBrowser>>([]);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- the server's HTML cannot know what the browser kept
  useEffect(() => setStranded(draftsInBrowser(accountId)), [accountId]);

  function discard(storageKey: string): void {
    remember(storageKey, null);
    setStranded(draftsInBrowser(accountId));
  }

  return stranded
    .filter(({ draft }) => !isBlank(draft))
    .map(({ storageKey, sceneId, draft }) => (
      <div key={storageKey} className="aside warning stack gap-2">
        <p className="font-semibold">{words.title}</p>
        <a className="button primary self-start" href={paths.scene(sceneId) + COMPOSER_ANCHOR}>
          {words.open}
        </a>
        <details className="disclosure">
          <summary>{words.show}</summary>
          <div className="stack">
            <p className="plain-text">{writtenParts(draft).join("\n\n")}</p>
            <button type="button" className="button danger self-start" onClick={() => discard(storageKey)}>
              {words.discard}
            </button>
          </div>
        </details>
      </div>
    ));
}
