import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";

/** A zip's files by name, in their order. */
export async function unzip(bytes: Buffer): Promise<Map<string, Buffer>> {
  const file = await yauzl.fromBufferPromise(bytes);
  const files = new Map<string, Buffer>();
  for await (const entry of file.eachEntry())
    files.set(entry.fileName, await buffer(await file.openReadStreamPromise(entry)));
  return files;
}
