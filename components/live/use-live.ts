import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState, useTransition } from "react";
import type { Arrival, SceneEvent } from "@/lib/live";
import { paths } from "@/lib/paths";
import { listen } from "./listen";

const BUSY_WAIT_MS = 100;

export interface LivePage {
  sceneId: string;
  stamp: string;
  /** The page's first post or card. */
  firstId: string | undefined;
}

interface Live {
  /** Posts that came in the stream, for while the page waits its turn in a crowd. */
  early: Arrival[];
  /** Why the page is no longer kept up to date. */
  stopped: "denied" | "unwritable" | null;
}

/** Fetches the page again whenever the stream says that it is out of date. React keeps what is typed in it. */
export function useLive({ sceneId, stamp, firstId }: LivePage): Live {
  const router = useRouter();
  const [fetching, startFetching] = useTransition();
  const [early, setEarly] = useState<Arrival[]>([]);
  const [stopped, setStopped] = useState<Live["stopped"]>(null);

  /** False if it should be tried again. */
  const catchUp = useEffectEvent((event: SceneEvent): boolean => {
    // The answer to a form brings the page with it, and a new page would give a roll in flight another nonce.
    if (fetching || document.querySelector("form[aria-busy=true]")) return false;
    const behind = !event.stamp.endsWith(stamp);
    const losesComposer = behind && !event.writable && hasDraft();
    setStopped(losesComposer ? "unwritable" : null);
    if (!behind || losesComposer) return true;
    const address = new URL(location.href);
    const pins = event.paged && firstId && address.searchParams.get("from") !== firstId;
    if (pins) address.searchParams.set("from", firstId);
    startFetching(() => (pins ? router.replace(address.href, { scroll: false }) : router.refresh()));
    return true;
  });

  useEffect(() => {
    let latest: SceneEvent | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function attempt(): void {
      timer = latest && !catchUp(latest) ? setTimeout(attempt, BUSY_WAIT_MS) : undefined;
    }
    return listen(paths.scene(sceneId, "events"), {
      scene(event) {
        latest = event;
        if (event.spreadMs > 0) setEarly((posts) => [...posts, ...event.posts]);
        timer ??= setTimeout(attempt, Math.random() * event.spreadMs);
      },
      paused() {
        clearTimeout(timer);
        timer = undefined;
      },
      denied: () => setStopped("denied"),
    });
  }, [sceneId]);

  return { early, stopped };
}

function hasDraft(): boolean {
  return [...document.querySelectorAll<HTMLTextAreaElement>("#composer textarea")].some(({ value }) => value.trim());
}
