import { useEffect, useState } from "react";
import { fetchJson } from "@/components/ui/fetch-json";
import { paths } from "@/lib/paths";
import type { ActionOffer } from "./offer";

const ASK_DELAY_MS = 150;

/**
 * Asks the server what can be done, and again whenever the question or `version` changes. Only the server can say,
 * since the answer rests on numbers that the browser is never sent.
 */
export function useOffer(
  sceneId: string,
  question: Record<string, string>,
  version: string,
): { offer: ActionOffer | null; current: boolean; failed: boolean } {
  const query = String(new URLSearchParams(question));
  const [answer, setAnswer] = useState<{ to: string; actor: string | undefined; offer: ActionOffer | null } | null>(
    null,
  );
  const actor = question.characterId;

  useEffect(() => {
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      const offer = await fetchJson<ActionOffer>(`${paths.scene(sceneId, "actions")}?${query}`, {
        signal: abort.signal,
      });
      if (!abort.signal.aborted) setAnswer({ to: query + version, actor, offer });
    }, ASK_DELAY_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [sceneId, query, version, actor]);

  const current = answer?.to === query + version;
  return { offer: answer && answer.actor === actor ? answer.offer : null, current, failed: current && !answer.offer };
}
