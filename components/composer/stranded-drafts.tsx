"use client";

import { type ReactNode, useEffect, useState } from "react";
import { remember } from "@/components/ui/browser-store";
import { writtenParts } from "@/lib/drafts";
import { paths } from "@/lib/paths";
import { COMPOSER_ANCHOR } from "./draft-form";
import { draftsInBrowser, draftStorageKey } from "./draft-storage";

interface Props {
  accountId: string;
  words: Record<"title" | "open" | "show" | "discard", string>;
}

/** The drafts that never reached the server. Each is shown whole, since its scene may have no composer any more. */
export function StrandedDrafts({ accountId, words }: Props): ReactNode {
  const [stranded, setStranded] = useState<ReturnType<typeof draftsInBrowser>>([]);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- the server's HTML cannot know what the browser kept
  useEffect(() => setStranded(draftsInBrowser(accountId)), [accountId]);

  function discard(sceneId: string): void {
    remember(draftStorageKey(accountId, sceneId), null);
    setStranded(draftsInBrowser(accountId));
  }

  return stranded.map(({ sceneId, draft }) => (
    <div key={sceneId} className="aside warning stack gap-2">
      <p className="font-semibold">{words.title}</p>
      <a className="button primary self-start" href={paths.scene(sceneId) + COMPOSER_ANCHOR}>
        {words.open}
      </a>
      <details className="disclosure">
        <summary>{words.show}</summary>
        <div className="stack">
          <p className="plain-text">{writtenParts(draft).join("\n\n")}</p>
          <button type="button" className="button danger self-start" onClick={() => discard(sceneId)}>
            {words.discard}
          </button>
        </div>
      </details>
    </div>
  ));
}
