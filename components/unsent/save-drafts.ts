import { draftsInBrowser, type KeptDraft } from "@/components/composer/draft-storage";
import { sendDraft } from "@/components/composer/send-draft";
import { remember } from "@/components/ui/browser-store";
import { isBlank } from "@/lib/drafts";

/** Gives the server the drafts that only this browser has. One that it refuses, or that they replace, stays here. */
export async function saveDrafts(accountId: string): Promise<void> {
  for (const { storageKey, sceneId, draft, stamp, displaced } of draftsInBrowser(accountId)) {
    const answer = !isBlank(draft) && (await sendDraft({ accountId, sceneId }, draft, stamp));
    if (!answer || (answer.posted && !answer.same)) continue;
    const kept: KeptDraft = answer.posted
      ? { draft, stamp, displaced }
      : { draft, stamp: answer.stamp, displaced: answer.displaced ? [...displaced, answer.displaced] : displaced };
    remember(storageKey, kept.displaced.length > 0 ? kept : null);
  }
}
