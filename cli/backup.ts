import { constants } from "node:os";
import { backUp } from "@/lib/server/backups/back-up";
import { checkBackup, type Contents, restore, type RestoreOptions } from "@/lib/server/backups/restore";
import { migrationsFolder } from "./site";

export async function backupCommand(file: string, options: { replace?: boolean }): Promise<void> {
  tidyUpIfStopped();
  await backUp(file, migrationsFolder, options);
  console.error(`Wrote ${file}. It holds every secret of the site.`);
}

export async function restoreCommand(file: string, options: RestoreOptions & { check?: boolean }): Promise<void> {
  tidyUpIfStopped();
  if (options.check) return describe(`${file} can be restored`, await checkBackup(file, migrationsFolder, options));

  const { kept, revoked, ...contents } = await restore(file, migrationsFolder, options);
  describe(`Restored ${file}`, contents);
  if (kept) console.log(`The ${kept.damaged ? "damaged " : ""}site that it replaced is kept as ${kept.file}`);
  console.log("Each ledger has new keys, and everyone must sign in again, with the password that they had then.");
  if (!revoked) console.log("Any API token, feed address or invitation that was revoked since then works again.");
  console.log("Tell your players: whatever they wrote, rolled or deleted after the backup is undone.");
}

function describe(verdict: string, { madeAt, counts, ledgerFaults }: Contents): void {
  const listed = Object.entries(counts).map(([name, count]) => `${count} ${count === 1 ? name.slice(0, -1) : name}`);
  console.log(`${verdict}${madeAt ? `, made at ${madeAt}` : ""}: ${listed.join(", ")}.`);
  for (const fault of ledgerFaults) console.error(fault);
}

/** A signal's default skips the exit handlers, which remove unfinished files. */
function tidyUpIfStopped(): void {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
