import { readFile } from "node:fs/promises";
import { createTranslator } from "use-intl/core";
import type { SignedHead } from "@/lib/ledger/format";
import type { Report } from "@/lib/ledger/report";
import { describeReport } from "@/lib/ledger/report-text";
import { verifyLedgerBytes, type VerifyOptions } from "@/lib/ledger/verify";
import type { Translate } from "@/lib/translate";
import messages from "@/messages/en/verify.json";

type ExitCode = 0 | 1 | 2;

const EXIT_CODES = { sound: 0, altered: 1, unreadable: 2 } as const;

// The translator's own type takes only literal keys, and a report's keys are put together from its codes.
const t = createTranslator({ locale: "en", messages }) as Translate;

/** Checks a ledger file offline and prints what it found. With an earlier file, also that the log has only grown. */
export async function verifyCommand(file: string, options: { earlier?: string }): Promise<ExitCode> {
  if (options.earlier === undefined) return conclude(await verifyFile(file, {}));

  const head = await earlierHead(options.earlier);
  if (typeof head === "number") return head;
  const exitCode = conclude(await verifyFile(file, { knownHeads: [head] }));
  if (exitCode === EXIT_CODES.sound) console.log(t("command.onlyGrew", { count: head.size }));
  return exitCode;
}

/** The head of a sound file, or else its exit code. */
async function earlierHead(file: string): Promise<SignedHead | ExitCode> {
  // The later file holds the same rolls, so their proofs need not be checked twice.
  const report = await verifyFile(file, { only: [] });
  if (report?.head) return report.head;
  console.log(t("command.earlierFailed", { file }));
  return conclude(report);
}

async function verifyFile(file: string, options: VerifyOptions): Promise<Report | null> {
  return readFile(file).then(
    (bytes) => verifyLedgerBytes(bytes, options),
    (error: Error) => {
      console.error(t("command.cannotOpen", { file, reason: error.message }));
      return null;
    },
  );
}

function conclude(report: Report | null): ExitCode {
  if (!report) return EXIT_CODES.unreadable;
  console.log(describeReport(report, t).join("\n"));
  return EXIT_CODES[report.verdict];
}
