import { useEffect, useState } from "react";
import { fetchJson } from "@/components/ui/fetch-json";
import { randomHex } from "@/components/ui/random-hex";
import { paths } from "@/lib/paths";
import type { ProgressView } from "@/lib/server/downloads/progress";

const ASK_EVERY_MS = 400;
// A download that was refused, or whose server stopped, never says so.
const GIVE_UP_MS = 120_000;

/** Follows work on the server. `start` returns the key to send with it. */
export function useProgress(): { progress: ProgressView | null; start(): string; stop(): void } {
  const [key, setKey] = useState<string | null>(null);
  const [progress, setProgress] = useState<ProgressView | null>(null);

  useEffect(() => {
    if (!key) return;
    let following = true;
    void (async () => {
      let last: ProgressView = { state: "waiting", percent: 0 };
      let movedAt = Date.now();
      while (following && (last.state === "waiting" || last.state === "working")) {
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
        const next = (await fetchJson<ProgressView>(paths.progress(key))) ?? last;
        if (next.percent !== last.percent) movedAt = Date.now();
        last = next.state === "waiting" && Date.now() - movedAt > GIVE_UP_MS ? { ...next, state: "failed" } : next;
        if (following) setProgress(last);
      }
    })();
    return () => void (following = false);
  }, [key]);

  return {
    progress: key ? progress : null,
    start() {
      const fresh = randomHex();
      setKey(fresh);
      setProgress({ state: "waiting", percent: 0 });
      return fresh;
    },
    stop: () => setKey(null),
  };
}
