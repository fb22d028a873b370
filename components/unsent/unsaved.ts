import { recall, remember } from "@/components/ui/browser-store";

/** Writing that only this browser has. */
export interface Unsent {
  storageKey: string;
  /** Where it was typed, and that page's heading. A scene's draft has none. */
  href: string;
  heading: string | null;
  parts: string[];
}

export type Kept<Changes> = Omit<Unsent, "storageKey"> & { changes: Changes };

export function unsavedKey(accountId: string, subject: string): string {
  return `unsaved.${accountId}.${subject}`;
}

/** `changes` are what it takes to fill the form again, and `parts` the same for reading elsewhere. */
export function keepUnsaved<Changes>(storageKey: string, changes: Changes, parts: string[]): void {
  const heading = document.querySelector("h1")?.textContent ?? "";
  remember(storageKey, { href: location.pathname + location.search, heading, parts, changes } satisfies Kept<Changes>);
}

export function recallUnsaved<Changes>(storageKey: string): Changes | null {
  return recall<Kept<Changes>>(storageKey)?.changes ?? null;
}
