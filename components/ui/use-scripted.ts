import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False in the server's HTML, and true once the page's script has taken over. */
export function useScripted(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
