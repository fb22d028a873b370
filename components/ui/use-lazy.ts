import { useEffect, useState } from "react";

/** A module that is fetched only once it is wanted. `load` must be the same function on every render. */
export function useLazy<Module>(load: () => Promise<Module>, wanted: boolean): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => {
    if (!wanted) return;
    // With no connection the extra is missing until it is back, and the form still works.
    const attempt = (): void => void load().then(setLoaded, () => undefined);
    attempt();
    addEventListener("online", attempt);
    return () => removeEventListener("online", attempt);
  }, [load, wanted]);
  return loaded;
}
