import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closeSite, prepareSite } from "@/lib/server/site/prepare";
import { freePort, SITE_SETTING, stopProcess, untilPrinted } from "@/lib/server/testing/processes";

// Tells the parent the highest resident set since it last asked, and the present one.
const WATCH_MEMORY = `data:text/javascript,
  let peak = 0;
  const look = () => { const now = process.memoryUsage.rss(); peak = Math.max(peak, now); return now; };
  setInterval(look, 20).unref();
  process.on("message", () => { const now = look(); process.send({ now, peak }); peak = now; });`;

const MIGRATIONS = "prisma/migrations";
// Settings are read once, so every group has this folder, and finds it empty.
const dataFolder = join(tmpdir(), `bitacora-bench-${randomUUID()}`);

/** Makes this process one of a new, empty site, so that it can run commands. It lasts until the group of figures ends. */
export async function openBenchSite(): Promise<void> {
  if (existsSync(dataFolder)) return;
  for (const name of Object.keys(process.env)) {
    if (SITE_SETTING.test(name)) Reflect.deleteProperty(process.env, name);
  }
  Object.assign(process.env, { BITACORA_DATA: dataFolder, BITACORA_RATE_LIMITS: "off" });
  await prepareSite(MIGRATIONS);
}

export async function removeBenchSite(): Promise<void> {
  await closeSite();
  rmSync(dataFolder, { recursive: true, force: true });
}

const copies = new Map<string, unknown>();

/** Opens a site that `fill` has filled. Later groups that give the same name get a copy of it, as it was then. */
export async function openFilledSite<T>(name: string, fill: () => Promise<T>): Promise<T> {
  const copy = `${dataFolder}-${name}`;
  if (!copies.has(name)) {
    await openBenchSite();
    process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
    copies.set(name, await fill());
    await closeSite();
    cpSync(dataFolder, copy, { recursive: true });
  } else {
    cpSync(copy, dataFolder, { recursive: true });
  }
  await prepareSite(MIGRATIONS);
  return copies.get(name) as T;
}

export interface Server {
  url: string;
  /** Fails unless the answer is a success. */
  fetch(path: string, request?: RequestInit): Promise<Response>;
  /** In bytes. The peak is since the last call. */
  memory(): Promise<{ now: number; peak: number }>;
}

/** Serves the bench's site with the production build, in a process of its own, for as long as the work takes. */
export async function withServer<T>(
  work: (server: Server) => Promise<T>,
  settings: Record<string, string> = {},
): Promise<T> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(process.execPath, ["--import", WATCH_MEMORY, "bin/bitacora.js", "serve"], {
    env: { ...process.env, ...settings, PORT: String(port), BITACORA_LOG: "warn" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  try {
    await untilPrinted(child, "Bitácora is at");
    return await work({
      url,
      async fetch(path, request) {
        const response = await fetch(url + path, request);
        if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
        return response;
      },
      async memory() {
        child.send("memory");
        return (await once(child, "message"))[0] as { now: number; peak: number };
      },
    });
  } finally {
    await stopProcess(child);
  }
}
