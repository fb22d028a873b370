import { takingTurns } from "@/lib/server/site/taking-turns";
import { startProgress } from "./progress";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** A file that is made as it is read. Whoever returns one has already checked that the viewer may have it. */
export interface Download {
  /** The file's name, in any characters. */
  name: string;
  type: string;
  /** Units of work, such as posts. They are shown, so count only those that the viewer may see. */
  total: number;
  /** Runs only as fast as it is read, and is closed early if the reader leaves. */
  content(advance: (units?: number) => void): Chunks;
}

const CHUNK_BYTES = 64 * 1024;

/** Chunks of any size, as bytes in pieces that are worth a write. */
export async function* bytesOf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const stepAside = takingTurns();
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    held.push(bytes);
    size += bytes.length;
    if (size >= CHUNK_BYTES) {
      yield Buffer.concat(held);
      [held, size] = [[], 0];
    }
    await stepAside();
  }
  if (size > 0) yield Buffer.concat(held);
}

/** A download's bytes. With a key, `progressOf` tells how far they have got. */
export async function* readDownload(download: Download, progressKey?: string): AsyncGenerator<Uint8Array> {
  const progress = progressKey ? await startProgress(progressKey, download.total) : undefined;
  let whole = false;
  try {
    yield* bytesOf(download.content((units = 1) => progress?.advance(units)));
    whole = true;
  } finally {
    await progress?.end(whole);
  }
}
