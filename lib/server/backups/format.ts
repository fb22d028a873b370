// A backup is a zip of a manifest and a SQLite database. The database lists the migrations that it has had, so the
// format's version changes only if this wrapping does.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { z } from "zod";

export const BACKUP_FORMAT = "bitacora-backup";
export const BACKUP_VERSION = 1;
export const MANIFEST_FILE = "manifest.json";
export const DATABASE_FILE = "bitacora.sqlite";

export const manifestSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  /** Of the Bitácora that wrote it. */
  release: z.string(),
  madeAt: z.iso.datetime(),
  /** Of the database. */
  sha256: z.hex().length(64),
});

export type Manifest = z.infer<typeof manifestSchema>;

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest("hex");
}
