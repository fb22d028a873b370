import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { rounded } from "./figure";

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs `bitacora` as a process of its own. Its time is from start to exit, and its memory the peak resident set. */
export async function measureCommand(
  ...args: string[]
): Promise<{ stdout: string; seconds: number; megabytes: number }> {
  const start = performance.now();
  const command = ["--import", REPORT_PEAK, "bin/bitacora.js", ...args];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command);
  const seconds = rounded((performance.now() - start) / 1000, 1);
  return { stdout, seconds, megabytes: Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024) };
}
