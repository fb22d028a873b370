import { type FileHandle, open, unlink } from "node:fs/promises";
import { join } from "node:path";
import { newId } from "@/lib/server/site/random";
import { settings } from "@/lib/server/site/settings";
import { MAX_ARCHIVE_BYTES } from "../format/files";
import { tooLarge } from "./flaws";

/** A zip is read from its end, so it goes to disk first: to a file without a name, which not even a crash leaves behind. */
export async function withUpload<T>(
  bytes: AsyncIterable<Uint8Array>,
  use: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const path = join(settings().dataFolder, `upload-${newId()}`);
  const file = await open(path, "wx+", 0o600);
  try {
    await unlink(path);
    let size = 0;
    for await (const chunk of bytes) {
      size += chunk.length;
      if (size > MAX_ARCHIVE_BYTES) tooLarge();
      await file.appendFile(chunk);
    }
    return await use(file);
  } finally {
    await file.close();
  }
}
