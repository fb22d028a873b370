import { fetchJson } from "@/components/ui/fetch-json";
import type { Draft } from "@/lib/drafts";
import { paths } from "@/lib/paths";
import type { DraftSave, StoredDraft } from "@/lib/server/drafts/drafts";

// A phone that has lost its signal can wait minutes for an answer, and no other save starts meanwhile.
const TIMEOUT_MS = 20_000;

export interface DraftPlace {
  accountId: string;
  sceneId: string;
}

/** Null if the server did not take it. It names its writer, since someone else may have signed in on this browser. */
export function sendDraft(
  { accountId, sceneId }: DraftPlace,
  draft: Draft,
  stamp: string | null,
): Promise<DraftSave | null> {
  return fetchJson<DraftSave>(paths.scene(sceneId, "draft"), {
    method: "PUT",
    body: JSON.stringify({ accountId, draft, stamp }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

/** Null if the server has none, or did not answer. */
export function fetchDraft({ sceneId }: DraftPlace): Promise<StoredDraft | null> {
  return fetchJson<StoredDraft>(paths.scene(sceneId, "draft"), { signal: AbortSignal.timeout(TIMEOUT_MS) });
}
