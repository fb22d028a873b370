// Shared by every bundle in the process: the pages open the streams, and the command that serves them ends them.
const shared = globalThis as { bitacoraStreams?: { ends: Set<() => void>; closing: boolean } };
const streams = (shared.bitacoraStreams ??= { ends: new Set(), closing: false });

/** Returns the way to forget it. */
export function endAtShutdown(end: () => void): () => void {
  if (streams.closing) queueMicrotask(end);
  streams.ends.add(end);
  return () => streams.ends.delete(end);
}

/** A stream never finishes by itself, so a server that waits for its requests would wait in vain. */
export function endStreams(): void {
  streams.closing = true;
  for (const end of streams.ends) end();
}
