import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "../support/fixtures";

/** A small file system, which only a privileged user can mount. Null for anyone else. */
export function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), "bitacora-disk-"));
  const ballast = join(folder, "ballast");
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=32m", "bitacora", folder]).status !== 0) {
    rmSync(folder, { recursive: true });
    return null;
  }
  return {
    env: { BITACORA_DATA: folder },
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(32 * 1024 * 1024))).toThrow("ENOSPC"),
    free: () => rmSync(ballast),
    remove() {
      execFileSync("umount", ["--lazy", folder]);
      rmSync(folder, { recursive: true });
    },
  };
}

/** A limit on the size of the server's files, which SQLite meets as it would a quota. Null without `prlimit`. */
export function limitedDisk() {
  if (spawnSync("prlimit", ["--version"]).status !== 0) return null;
  const limit = (site, bytes) => execFileSync("prlimit", [`--pid=${site.server.pid}`, `--fsize=${bytes}:`]);
  return { env: {}, fill: (site) => limit(site, 0), free: (site) => limit(site, "unlimited"), remove: () => undefined };
}
