import { COMPOSER_ANCHOR } from "@/components/composer/draft-form";
import { draftsInBrowser } from "@/components/composer/draft-storage";
import { keysKept, recall } from "@/components/ui/browser-store";
import { writtenParts } from "@/lib/drafts";
import { paths } from "@/lib/paths";
import { type Kept, unsavedKey, type Unsent } from "./unsaved";

export function unsentDrafts(accountId: string): Unsent[] {
  return draftsInBrowser(accountId).flatMap(({ storageKey, sceneId, draft, displaced }) => {
    const parts = [draft, ...displaced].flatMap(writtenParts);
    return parts.length > 0 ? { storageKey, href: paths.scene(sceneId) + COMPOSER_ANCHOR, heading: null, parts } : [];
  });
}

export function allUnsent(accountId: string): Unsent[] {
  const forms = keysKept(unsavedKey(accountId, "")).flatMap((storageKey) => {
    const kept = recall<Kept<unknown>>(storageKey);
    return Array.isArray(kept?.parts) ? { ...kept, storageKey } : [];
  });
  return [...unsentDrafts(accountId), ...forms];
}
