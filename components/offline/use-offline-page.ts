import { useEffect } from "react";
import { remember } from "@/components/ui/browser-store";
import { useOnline } from "./use-online";

/** Has the browser show a page of ours when there is no connection. Over plain HTTP it cannot, and shows its own. */
export function useOfflinePage(wanted: boolean): void {
  const online = useOnline();
  useEffect(() => {
    if (!wanted || !online || !("serviceWorker" in navigator)) return;
    // What makes it wanted is a first keystroke, which must not wait for this.
    const timer = setTimeout(register);
    return () => clearTimeout(timer);
  }, [wanted, online]);
}

function register(): void {
  remember("language", document.documentElement.lang);
  navigator.serviceWorker
    .register(new URL("./service-worker.ts", import.meta.url), { scope: "/" })
    .catch(() => undefined);
}
