import { createHash } from "node:crypto";
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { SetupError } from "@/lib/server/site/settings";

/** A folder that only its owner can enter, which goes when the work ends or the process exits. */
export async function withScratch<T>(prefix: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(prefix);
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await work(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest("hex");
}

/** Puts a failure of the disk or the database, which the operator can mend, in one line. */
export function explain(attempt: string): (error: unknown) => never {
  return (error) => {
    const { syscall, severity, code, message } = error as NodeJS.ErrnoException & { severity?: string };
    throw syscall || severity || code?.startsWith("SQLITE_") ? new SetupError(`Cannot ${attempt}: ${message}`) : error;
  };
}
