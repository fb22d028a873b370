import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { LedgerBuilder } from "@/lib/ledger/testing/builder";
import { verifyCommand } from "./verify";

const folder = mkdtempSync(join(tmpdir(), "bitacora-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

let printed: string;
beforeEach(() => {
  printed = "";
  for (const method of ["log", "error"] as const) {
    vi.spyOn(console, method).mockImplementation((line: string) => (printed += `${line}\n`));
  }
  return () => vi.restoreAllMocks();
});

function save(name: string, contents: string): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const log = new LedgerBuilder();
log.roll("1o3d10+8", { difficulty: 15 });
const earlier = save("earlier.json", JSON.stringify(log.file()));
log.roll("2d6", { reason: "Damage" });
const later = save("later.json", JSON.stringify(log.file()));
const altered = save("altered.json", JSON.stringify(log.file()).replace("Damage", "Healing"));
const truncated = save("truncated.json", JSON.stringify(log.file()).slice(0, 500));

test.each([
  ["a sound file", later, undefined, 0, "3 entries verified, with 2 rolls"],
  ["an altered file", altered, undefined, 1, "What entry 2 shows is not what was recorded."],
  ["a truncated file", truncated, undefined, 2, "cut short"],
  ["a missing file", join(folder, "missing.json"), undefined, 2, "Cannot open"],
  ["a log that only grew", later, earlier, 0, "the earlier file’s 2 entries, unchanged"],
  ["a log that shrank", earlier, later, 1, "shortened"],
  ["an altered earlier file", later, altered, 1, "altered.json, did not pass"],
  ["an unreadable earlier file", later, truncated, 2, "truncated.json, did not pass"],
])("%s", async (_, file, earlierFile, exitCode, words) => {
  expect(await verifyCommand(file, { earlier: earlierFile })).toBe(exitCode);
  expect(printed).toContain(words);
});
