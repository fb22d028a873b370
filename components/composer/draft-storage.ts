import { keysKept, recall } from "@/components/ui/browser-store";
import { type Draft, isBlank } from "@/lib/drafts";

/** What the browser holds of a draft, until the server has it. */
export interface KeptDraft {
  draft: Draft;
  displaced: Draft[];
  stamp: string | null;
}

export function draftStorageKey(accountId: string, sceneId: string): string {
  return `draft.${accountId}.${sceneId}`;
}

export function recallDraft(storageKey: string): KeptDraft | null {
  const kept = recall<KeptDraft>(storageKey);
  return typeof kept?.draft?.text === "string" ? kept : null;
}

export function draftsInBrowser(accountId: string): { sceneId: string; draft: Draft }[] {
  const prefix = draftStorageKey(accountId, "");
  return keysKept(prefix).flatMap((key) => {
    const draft = recallDraft(key)?.draft;
    return draft && !isBlank(draft) ? { sceneId: key.slice(prefix.length), draft } : [];
  });
}
