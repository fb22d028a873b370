import { useState } from "react";

/**
 * The last post that the writer is taken to have read: the page's last when they began to write, or else the last that
 * the composer has shown them. One that arrives while they write may be out of view, so it does not count.
 */
export function useLastSeen(onPageId: string, shownId: string | undefined, blank: boolean): string {
  const [last, setLast] = useState({ seenId: onPageId, onPageId, shownId });
  if (shownId !== last.shownId) setLast({ seenId: shownId ?? last.seenId, onPageId, shownId });
  else if (onPageId !== last.onPageId) setLast({ seenId: blank ? onPageId : last.seenId, onPageId, shownId });
  return last.seenId;
}
