import { chmodSync, closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import { dirname } from "node:path";

/** Gives a finished file its name, for its owner's eyes alone. Even after a power cut it is there whole or not at all. */
export function putInPlace(finished: string, file: string): void {
  chmodSync(finished, 0o600);
  sync(finished, "r+");
  renameSync(finished, file);
  // Windows cannot open a folder.
  if (process.platform !== "win32") sync(dirname(file), "r");
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
