import { type RefObject, useEffect, useState } from "react";

/** Whether a `<details>` is open. It may have been opened before this script arrived. */
export function useOpened(box: RefObject<HTMLDetailsElement | null>): boolean {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const details = box.current;
    const look = (): void => setOpen(Boolean(details?.open));
    look();
    details?.addEventListener("toggle", look);
    return () => details?.removeEventListener("toggle", look);
  }, [box]);
  return open;
}

/** Shuts it, and takes the keyboard's focus out to its summary. */
export function fold(box: HTMLDetailsElement | null): void {
  box?.removeAttribute("open");
  box?.querySelector("summary")?.focus();
}
