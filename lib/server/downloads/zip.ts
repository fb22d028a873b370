import { once } from "node:events";
import { type PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { ZipFile } from "yazl";
import { bytesOf, type Chunks } from "./download";

/** Text is compressed. Bytes are stored as they are, which suits images and an EPUB's `mimetype`. */
export interface ZipEntry {
  name: string;
  content: string | Uint8Array | Chunks;
}

type Entries = Iterable<ZipEntry> | AsyncIterable<ZipEntry>;

/**
 * A zip, made as it is read. An entry is asked for only once the one before it has been read to its end, so a later
 * one can list what earlier ones held. After a failure the zip has no directory, and nothing will open it as whole.
 */
export async function* zip(entries: Entries, modified: Date): AsyncGenerator<Uint8Array> {
  const file = new ZipFile();
  const output = file.outputStream as PassThrough;
  const stopping = new AbortController();
  const fail = (error: Error): void => void output.destroy(error);
  file.on("error", fail);
  const filling = fill(file, entries, modified, stopping.signal).catch(fail);
  try {
    yield* output;
  } finally {
    stopping.abort();
    await filling;
  }
}

async function fill(file: ZipFile, entries: Entries, mtime: Date, signal: AbortSignal): Promise<void> {
  const output = file.outputStream as PassThrough;
  const options = { mtime, forceDosTimestamp: true };
  for await (const { name, content } of entries) {
    if (content instanceof Uint8Array) {
      file.addBuffer(Buffer.from(content), name, { ...options, compress: false });
      await setImmediate(null, { signal });
    } else {
      const chunks = bytesOf(typeof content === "string" ? [content] : content);
      const source = Readable.from(chunks, { objectMode: false, signal });
      file.addReadStream(source, name, options);
      await finished(source);
    }
    if (output.writableNeedDrain) await once(output, "drain", { signal });
  }
  file.end();
}
