import { useEffect, useState } from "react";
import { remember } from "@/components/ui/browser-store";
import { keepUnsaved, recallUnsaved } from "@/components/unsent/unsaved";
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
    setChanges(recallUnsaved<Values>(storageKey) ?? {});
  }, [storageKey]);

  function keep(touched: Values): void {
    setChanges(touched);
    if (Object.keys(touched).length > 0) keepUnsaved(storageKey, touched, typedIn(touched));
    else remember(storageKey, null);
  }

  return {
    values: { ...saved, ...changes },
    changes,
    change: (values) => keep(Object.fromEntries(Object.entries(values).filter(([id, value]) => value !== saved[id]))),
    discard: () => keep({}),
  };
}

function typedIn(value: unknown): string[] {
  if (typeof value === "object")
    return Object.entries(value ?? {}).flatMap(([id, one]) => (id === "id" ? [] : typedIn(one)));
  return value === "" || typeof value === "boolean" ? [] : [String(value)];
}
