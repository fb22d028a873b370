import { mkdirSync } from "node:fs";
import { join } from "node:path";

/** Where to keep a copy of the site that is about to be changed. */
export function copyBefore(change: "upgrade" | "restore", dataFolder: string, mark = ""): string {
  const folder = join(dataFolder, "backups");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, `before-${change}-${new Date().toISOString().replaceAll(":", "-")}${mark}.sqlite`);
}
