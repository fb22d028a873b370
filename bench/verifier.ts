import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LedgerBuilder } from "@/lib/ledger/testing/builder";
import { measureCommand } from "./command";
import type { Figure } from "./figure";

const ROLLS = 10_000;

/** `bitacora verify`, as a process of its own, from its start to its exit. */
export async function measureVerifier(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), "bitacora-bench-"));
  try {
    const ledger = new LedgerBuilder();
    for (let roll = 0; roll < ROLLS; roll++) ledger.roll("1o3d10+9", { difficulty: 15 });
    const file = join(folder, "ledger.json");
    await writeFile(file, JSON.stringify(ledger.file()));

    const { stdout, seconds, megabytes } = await measureCommand("verify", file);
    if (!stdout.includes(`${ROLLS.toLocaleString("en")} rolls`))
      throw new Error(`Not every roll was verified:\n${stdout}`);
    return [
      { name: "Verify 10,000 rolls: time", value: seconds, unit: "s", target: 90 },
      { name: "Verify 10,000 rolls: peak memory", value: megabytes, unit: "MB", target: 300 },
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}
