import { useEffect, useState } from "react";
import { recall, remember } from "@/components/ui/browser-store";
import type { Values } from "@/lib/rules/fields/field";

export interface UnsavedSheet {
  values: Values;
  /** Only the fields that were touched, so that someone else's changes to the others are not undone. */
  changes: Values;
  change(values: Values): void;
  discard(): void;
}

/** What is typed over a sheet stays in the browser, under `storageKey`, until it is saved or discarded. */
export function useUnsavedSheet(saved: Values, storageKey: string): UnsavedSheet {
  const [changes, setChanges] = useState<Values>({});
  useEffect(() => {
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the server's HTML cannot know what the browser kept
    setChanges(recall<Values>(storageKey) ?? {});
  }, [storageKey]);

  function keep(touched: Values | null): void {
    setChanges(touched ?? {});
    remember(storageKey, touched);
  }

  return {
    values: { ...saved, ...changes },
    changes,
    change: (values) => keep(Object.fromEntries(Object.entries(values).filter(([id, value]) => value !== saved[id]))),
    discard: () => keep(null),
  };
}
