import { useEffect, useState } from "react";

/** A module that is fetched only once it is wanted. `load` must be the same function on every render. */
export function useLazy<Module>(load: () => Promise<Module>, wanted: boolean): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => {
    // With no connection the extra is missing, and the form still works.
    if (wanted) load().then(setLoaded, () => undefined);
  }, [load, wanted]);
  return loaded;
}
