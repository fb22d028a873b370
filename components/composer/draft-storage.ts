import { keysKept, recall } from "@/components/ui/browser-store";
import type { Draft } from "@/lib/drafts";

/** What the browser holds of a draft, until the server has it. Each tab has its own, so none overwrites another's. */
export interface KeptDraft {
  draft: Draft;
  displaced: Draft[];
  stamp: string | null;
}

export function draftStorageKey(accountId: string, sceneId: string, tab: string): string {
  return `draft.${accountId}.${sceneId}.${tab}`;
}

/** Where the stamp of this browser's last save is kept, for the scene's next page. */
export function lastStampKey(accountId: string, sceneId: string): string {
  return `lastStamp.${accountId}.${sceneId}`;
}

export function draftsInBrowser(accountId: string): (KeptDraft & { sceneId: string; storageKey: string })[] {
  return keysKept(`draft.${accountId}.`).flatMap((storageKey) => {
    const kept = recall<KeptDraft>(storageKey);
    const [, , sceneId = ""] = storageKey.split(".");
    return typeof kept?.draft?.text === "string" ? { ...kept, sceneId, storageKey } : [];
  });
}
