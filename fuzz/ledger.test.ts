import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect } from "vitest";
import { describeReport } from "@/lib/ledger/report-text";
import { LedgerBuilder } from "@/lib/ledger/testing/builder";
import { forge } from "@/lib/ledger/testing/forge";
import { verifyLedger, verifyLedgerBytes } from "@/lib/ledger/verify";
import { translatorFor } from "@/messages";
import { scoped } from "@/messages/translate";
import { byteChanges, noting, valueChanges, withBytesChanged, withValuesChanged } from "./testing/damage";
import { fuzz, property } from "./testing/fuzz";

const FILES = ["version-1", "version-1-fight"].map((name) =>
  JSON.parse(readFileSync(`lib/ledger/cases/${name}.json`, "utf8")),
);
const files = fc.nat(FILES.length - 1);
// Hashes and the signature must catch all that is done without the keys, and proofs are most of the work.
const NO_PROOFS = { only: [] };

/** Anyone may close a part of an entry, which the report then counts. Nothing else may differ. */
function expectSameButForClosedParts(file, original) {
  expect({ ...file, entries: file.entries.length }).toEqual({ ...original, entries: original.entries.length });
  file.entries.forEach((entry, seq) => {
    const { parts } = original.entries[seq];
    expect({ ...entry, parts: { ...parts, ...entry.parts } }).toEqual(original.entries[seq]);
  });
}

function verdictOf(report) {
  for (const line of describeReport(report, scoped(translatorFor("es"), "verify"))) expect(line).toContain(" ");
  return report.verdict;
}

const DICE_AND_RESULTS = ["rolled", "results", "proof"];

fuzz(
  {
    "a ledger with other bytes is not sound": property(fc.tuple(files, byteChanges), async ([index, changes]) => {
      const bytes = withBytesChanged(Buffer.from(JSON.stringify(FILES[index])), changes);
      const verdict = verdictOf(await verifyLedgerBytes(bytes, NO_PROOFS));
      if (verdict === "sound") expectSameButForClosedParts(JSON.parse(String(bytes)), FILES[index]);
      return verdict;
    }),

    "a ledger with other values is not sound": property(fc.tuple(files, valueChanges), ([index, changes]) => {
      const { json, notes } = withValuesChanged(FILES[index], changes);
      return noting(notes, async () => {
        const verdict = verdictOf(await verifyLedger(json, NO_PROOFS));
        if (verdict === "sound") expectSameButForClosedParts(json, FILES[index]);
        return verdict;
      });
    }),

    "not even the keys' holder can change the dice or the result of a roll": property(valueChanges, (changes) => {
      const log = new LedgerBuilder();
      const seq = log.roll("2x1o3d10+4d6!kh3", { difficulty: 25, modifier: 1 });
      const record = log.record(seq, "roll");
      expect(Object.keys(record)).toEqual(expect.arrayContaining(DICE_AND_RESULTS));
      const { json, notes } = withValuesChanged(record, changes.slice(0, 1));
      forge(log, seq, "roll", (_, parts) => (parts.record.value = json));
      return noting(notes, async () => {
        const verdict = verdictOf(await verifyLedger(log.file()));
        const isSame = DICE_AND_RESULTS.every((field) => isDeepStrictEqual(json[field], record[field]));
        if (!isSame) expect(verdict).not.toBe("sound");
        return verdict;
      });
    }),
  },
  25,
);
