import { draftsInBrowser } from "@/components/composer/draft-storage";
import { sendDraft } from "@/components/composer/draft-requests";
import { remember } from "@/components/ui/browser-store";
import { isBlank } from "@/lib/drafts";

/** Gives the server the drafts that only this browser has. One stays here if it is refused, or would replace another. */
export async function saveDrafts(accountId: string): Promise<void> {
  for (const { storageKey, sceneId, draft, stamp, displaced } of draftsInBrowser(accountId)) {
    if (isBlank(draft) || displaced.length > 0) continue;
    const answer = await sendDraft({ accountId, sceneId }, draft, stamp);
    if (answer && (answer.posted ? answer.same : !answer.displaced)) remember(storageKey, null);
  }
}
