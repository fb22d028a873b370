import { keysKept, recall } from "@/components/ui/browser-store";
import type { Draft } from "@/lib/drafts";

/** What the browser holds of a draft, until the server has it. Each tab has its own, so none overwrites another's. */
export interface KeptDraft {
  sceneId: string;
  draft: Draft;
  displaced: Draft[];
  stamp: string | null;
}

export function draftStorageKey(accountId: string, tab: string): string {
  return `draft.${accountId}.${tab}`;
}

export function draftsInBrowser(accountId: string): (KeptDraft & { storageKey: string })[] {
  return keysKept(draftStorageKey(accountId, "")).flatMap((storageKey) => {
    const kept = recall<KeptDraft>(storageKey);
    return typeof kept?.draft?.text === "string" ? { ...kept, storageKey } : [];
  });
}
