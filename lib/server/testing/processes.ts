// For the servers that tests and the bench start. It imports nothing of Vitest or the app.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";

/** The variables of whoever runs the tests that a site made for them must not inherit. */
export const SITE_SETTING = /^(HOST|PORT|DATABASE_URL|SMTP_URL|BITACORA_.*)$/;

export const freePort = () => getPort({ host: "127.0.0.1" });

/** Fails, with all that it printed, if it stops first. */
export function untilPrinted(child: ChildProcess, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let printed = "";
    const streams = [child.stdout, child.stderr];
    function read(chunk: Buffer): void {
      if (!(printed += chunk).includes(text)) return;
      for (const stream of streams) stream?.off("data", read);
      resolve();
    }
    for (const stream of streams) stream?.on("data", read);
    child.once("exit", () => reject(new Error(`It stopped before it printed "${text}":\n${printed}`)));
  });
}

export async function stopProcess(child: ChildProcess | undefined, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  if (child?.kill(signal)) await once(child, "exit");
}
