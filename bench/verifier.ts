import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { LedgerBuilder } from "@/lib/ledger/testing/builder";
import { type Figure, rounded } from "./figure";

const ROLLS = 10_000;
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** `bitacora verify`, as a process of its own, from its start to its exit. */
export async function measureVerifier(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), "bitacora-bench-"));
  try {
    const ledger = new LedgerBuilder();
    for (let roll = 0; roll < ROLLS; roll++) ledger.roll("1o3d10+9", { difficulty: 15 });
    const file = join(folder, "ledger.json");
    await writeFile(file, JSON.stringify(ledger.file()));

    const start = performance.now();
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      "--import",
      REPORT_PEAK,
      "bin/bitacora.js",
      "verify",
      file,
    ]);
    const seconds = (performance.now() - start) / 1000;
    if (!stdout.includes(`${ROLLS.toLocaleString("en")} rolls`))
      throw new Error(`Not every roll was verified:\n${stdout}`);
    return [
      { name: "Verify 10,000 rolls: time", value: rounded(seconds, 1), unit: "s", target: 90 },
      { name: "Verify 10,000 rolls: peak memory", value: rounded(Number(stderr) / 1024), unit: "MB", target: 300 },
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}
