import { readFile } from "node:fs/promises";
import { createTranslator } from "use-intl/core";
import type { Report } from "@/lib/ledger/report";
import { describeReport, type Translate } from "@/lib/ledger/report-text";
import { verifyLedgerBytes, type VerifyOptions } from "@/lib/ledger/verify";
import messages from "@/messages/en/verify.json";

const EXIT_CODES = { sound: 0, altered: 1, unreadable: 2 } as const;

// The translator's own type takes only literal keys, and a report's keys are put together from its codes.
const t = createTranslator({ locale: "en", messages }) as Translate;

/** Checks a ledger file offline and prints what it found. With an earlier file, also that the log has only grown. */
export async function verifyCommand(file: string, options: { earlier?: string }): Promise<0 | 1 | 2> {
  if (options.earlier === undefined) return conclude(await verifyFile(file, {}));

  // The later file holds the same rolls, so their proofs need not be checked twice.
  const earlier = await verifyFile(options.earlier, { only: [] });
  if (!earlier?.head) {
    console.log(t("command.earlierFailed", { file: options.earlier }));
    return conclude(earlier);
  }
  const { head } = earlier;
  const exitCode = conclude(await verifyFile(file, { knownHeads: [head] }));
  if (exitCode === EXIT_CODES.sound) console.log(t("command.onlyGrew", { count: head.size }));
  return exitCode;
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

function conclude(report: Report | null): 0 | 1 | 2 {
  if (!report) return EXIT_CODES.unreadable;
  console.log(describeReport(report, t).join("\n"));
  return EXIT_CODES[report.verdict];
}
