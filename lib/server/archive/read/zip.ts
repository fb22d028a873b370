import type { FileHandle } from "node:fs/promises";
import { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { invalid, Refusal } from "@/lib/refusal";
import { MANIFEST_FILE, MAX_ARCHIVE_BYTES } from "../format/files";
import { tooLarge } from "./flaws";

const MAX_FILES = 60_000;
const CHUNK_BYTES = 64 * 1024;
/** Folders, and what macOS and Windows leave in one. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

export interface ZipFiles {
  names: string[];
  size(name: string): number;
  /** Fails at the end if the bytes are not those that were packed. */
  read(name: string): AsyncGenerator<Buffer>;
}

/** The files beside the manifest, which is in a folder if someone has zipped the unpacked archive again. */
export async function openZip(file: FileHandle): Promise<ZipFiles> {
  const { zip, entries } = await listEntries(file).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    return invalid("archiveNotAZip");
  });
  const manifest = entries.find(({ fileName }) => `/${fileName}`.endsWith(`/${MANIFEST_FILE}`));
  const folder = (manifest ?? invalid("archiveOtherFormat")).fileName.slice(0, -MANIFEST_FILE.length);
  const files = new Map<string, yauzl.Entry>();
  for (const entry of entries) {
    const name = entry.fileName.slice(folder.length);
    if (!entry.fileName.startsWith(folder) || files.has(name)) unexpected(entry.fileName);
    files.set(name, entry);
  }
  const entryOf = (name: string): yauzl.Entry =>
    files.get(name) ?? invalid("archiveMissingFile", undefined, { file: name });

  async function* read(name: string): AsyncGenerator<Buffer> {
    const entry = entryOf(name);
    const damaged = (): never => invalid("archiveDamagedFile", undefined, { file: name });
    let checksum = 0;
    try {
      // yauzl fails as soon as a file outgrows the size that it declared.
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch {
      damaged();
    }
    if (checksum !== entry.crc32) damaged();
  }
  return { names: [...files.keys()], size: (name) => entryOf(name).uncompressedSize, read };
}

export function unexpected(name: string): never {
  invalid("archiveExtraFile", undefined, { file: name.slice(0, 200) });
}

async function listEntries(file: FileHandle): Promise<{ zip: yauzl.ZipFile; entries: yauzl.Entry[] }> {
  const zip = await yauzl.fromRandomAccessReaderPromise(new HandleReader(file), (await file.stat()).size, {
    autoClose: false,
  });
  if (zip.entryCount > MAX_FILES) invalid("archiveTooManyFiles", undefined, { limit: MAX_FILES });
  const entries = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    unpacked += entry.uncompressedSize;
    if (unpacked > MAX_ARCHIVE_BYTES) tooLarge();
    if (entry.isEncrypted()) invalid("archiveEncrypted");
    if (!entry.canDecodeFileData()) invalid("archiveCompression");
    if (!CLUTTER.test(entry.fileName)) entries.push(entry);
  }
  return { zip, entries };
}

/** Leaves the handle to its owner, which yauzl's own reader would close. */
class HandleReader extends yauzl.RandomAccessReader {
  constructor(private readonly file: FileHandle) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    const { file } = this;
    async function* range(): AsyncGenerator<Buffer> {
      for (let position = start; position < end; position += CHUNK_BYTES) {
        const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(CHUNK_BYTES, end - position)), {
          position,
        });
        if (bytesRead === 0) return;
        yield buffer.subarray(0, bytesRead);
      }
    }
    return Readable.from(range(), { objectMode: false });
  }
}
