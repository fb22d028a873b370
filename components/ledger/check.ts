// The verifier, which is fetched only when someone asks for a check.
import "./without-eval";
import { recall, remember } from "@/components/ui/browser-store";
import { sameJson } from "@/lib/ledger/canonical";
import type { SignedHead } from "@/lib/ledger/format";
import type { Report } from "@/lib/ledger/report";
import { describeReport } from "@/lib/ledger/report-text";
import { findSetback } from "@/lib/ledger/setback";
import { verifyLedgerBytes } from "@/lib/ledger/verify";
import { paths } from "@/lib/paths";
import type { ShownEntry } from "@/lib/server/rolls/queries";
import { scoped, type T } from "@/messages/translate";

/** A roll as its card shows it, to be compared with the ledger. */
export interface ShownRoll {
  id: string;
  entries: ShownEntry[];
}

export interface Finding {
  result: "verified" | "sealed" | "failed" | "unreadable";
  /** The verdict, and whatever a reader must not miss. */
  lines: string[];
  details: string[];
  /** Offered when a restore would explain the failure: later checks then compare with the ledger as it is now. */
  accept?: () => void;
}

const PAINT_EVERY_MS = 100;

export async function checkLedger(
  campaignId: string,
  roll: ShownRoll | undefined,
  onProgress: (share: number) => void,
  t: T,
): Promise<Finding> {
  // By campaign, not by ledger: a server that swapped the whole ledger for another must not get a clean slate.
  const key = `head.${campaignId}`;
  // Read before the download, or a later head from another tab would look like a shortened ledger.
  const known = recall<SignedHead>(key);
  const response = await fetch(paths.campaign(campaignId, "ledger.json") + (roll ? `?roll=${roll.id}` : ""), {
    cache: "no-store",
  });
  if (!response.ok) throw new Error(`The ledger was answered with ${response.status}`);

  let painted = 0;
  const bytes = new Uint8Array(await response.arrayBuffer());
  const report = await verifyLedgerBytes(bytes, {
    knownHeads: known ? [known] : [],
    ...(roll && { only: roll.entries.map(({ entry }) => entry) }),
    onProgress: async (done, total) => {
      if (performance.now() - painted < PAINT_EVERY_MS) return;
      onProgress(done / total);
      await new Promise((resolve) => setTimeout(resolve));
      painted = performance.now();
    },
  });
  if (report.head && report.head.size >= (recall<SignedHead>(key)?.size ?? 0)) remember(key, report.head);

  // When something is wrong, the first problem is the one to look at.
  const details = describeReport(report, scoped(t, "verify"));
  const lines = details.splice(0, report.verdict === "sound" ? 1 : 2);
  const setback = known && findSetback(bytes, report, known);
  if (setback) {
    const cause = t("ledger.restored", { entry: String(setback.entry), count: known.size - setback.entry });
    return { result: "failed", lines: [...lines, cause], details, accept: () => remember(key, setback.head) };
  }
  if (report.verdict !== "sound")
    return { result: report.verdict === "altered" ? "failed" : "unreadable", lines, details };
  const history = known ? t("ledger.grew", { count: known.size }) : t("ledger.firstCheck");
  const finding = roll ? rollFinding(report, roll, t) : { result: "verified" as const, lines, details };
  const keys = report.keyChanges.length > 0 ? [t(roll ? "ledger.roll.keysChanged" : "ledger.keysChanged")] : [];
  return { ...finding, lines: [...finding.lines, ...keys], details: [...finding.details, history] };
}

/** What can be found of one entry of a roll, and what that makes of the whole. */
const RESULTS = {
  differs: "failed",
  outOfDate: "unreadable",
  sealed: "sealed",
  diceOnly: "verified",
  verified: "verified",
} as const;
const GRAVEST_FIRST = Object.keys(RESULTS);

function rollFinding(report: Report, { entries }: ShownRoll, t: T): Finding {
  const findings = entries.map((shown) => ({ kind: entryFinding(report, shown), entry: String(shown.entry) }));
  const supplied = report.serverSupplied.some((one) => entries.some(({ entry }) => entry === one.entry));
  const [gravest, ...others] = findings.sort(
    (one, other) => GRAVEST_FIRST.indexOf(one.kind) - GRAVEST_FIRST.indexOf(other.kind),
  );
  const inWords = ({ kind, entry }: (typeof findings)[number]): string => t(`ledger.roll.${kind}`, { entry });
  return {
    result: gravest ? RESULTS[gravest.kind] : "verified",
    lines: [...(gravest ? [inWords(gravest)] : []), ...(supplied ? [t("ledger.roll.serverSupplied")] : [])],
    details: others.map(inWords),
  };
}

function entryFinding({ rolls }: Report, shown: ShownEntry): keyof typeof RESULTS {
  const state = rolls.get(shown.entry);
  if (!shown.rolled) return "sealed";
  if (!state || !sameJson([state.rolled, state.reason], [shown.rolled, shown.reason])) return "differs";
  const sameResults = shown.results.every(({ total, outcome }, index) => {
    const logged = state.results[index];
    return logged?.total === total && (outcome === undefined || logged.outcome === outcome);
  });
  if (!sameResults || state.difficulty !== shown.difficulty || state.void !== shown.void) return "outOfDate";
  return state.status === "verified" ? "verified" : "diceOnly";
}
