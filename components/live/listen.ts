import { HEARTBEAT_MS, type SceneEvent } from "@/lib/live";

const RETRY_MS = 2000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
// Over HTTP/1.1 a browser has six connections to a site, for all its windows.
const MOST_STREAMS = 3;

interface Handlers {
  scene(event: SceneEvent): void;
  /** Until the next `scene`, nothing should be fetched: the tab is hidden, or the server out of reach. */
  paused(): void;
  denied(): void;
}

/** Listens to a scene while the tab is in view. Every connection begins with the scene as it stands. */
export function listen(url: string, on: Handlers): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const windows = new BroadcastChannel("streams");
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let newerStreams = 0;

  function close(): void {
    source?.close();
    clearTimeout(timer);
    on.paused();
  }
  function stop(): void {
    close();
    listening.abort();
    windows.close();
  }
  function deny(): void {
    stop();
    on.denied();
  }
  function connectIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function connect(): void {
    close();
    if (document.hidden || signal.aborted) return;
    const polls = newerStreams >= MOST_STREAMS;
    const opened = (source = new EventSource(polls ? `${url}?once=true` : url));
    connectIn(SILENCE_MS);
    opened.addEventListener("heartbeat", () => connectIn(SILENCE_MS));
    opened.addEventListener("denied", deny);
    opened.addEventListener("scene", ({ data }) => {
      connectIn(SILENCE_MS);
      on.scene(JSON.parse(data));
    });
    opened.onerror = async () => {
      if (!polls) on.paused();
      if (opened.readyState !== EventSource.CLOSED) return;
      // The browser gives up on any status but 200, and does not say which: a proxy's 502 must not end it.
      const answer = await fetch(url, { method: "HEAD", signal }).catch(() => null);
      if (answer?.status === 404) deny();
      else connectIn(RETRY_MS);
    };
  }

  /** The windows last looked at have streams, and the others ask every second. */
  function comeForward(): void {
    newerStreams = 0;
    if (!document.hidden) windows.postMessage(null);
    connect();
  }
  windows.onmessage = () => ++newerStreams === MOST_STREAMS && connect();
  document.addEventListener("visibilitychange", comeForward, { signal });
  addEventListener("focus", () => newerStreams >= MOST_STREAMS && comeForward(), { signal });
  addEventListener("online", connect, { signal });
  comeForward();
  return stop;
}
