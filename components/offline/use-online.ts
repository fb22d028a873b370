import { useSyncExternalStore } from "react";

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  for (const event of ["online", "offline"]) addEventListener(event, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** False only when the device knows that it has no connection. */
export function useOnline(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => navigator.onLine,
    () => true,
  );
}
