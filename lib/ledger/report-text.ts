import type { Translate } from "@/lib/translate";
import type { Report } from "./report";

/** One change near the start can upset every later entry, and only the first few say where to look. */
const MOST_LISTED = 20;

/** The report in plain words, a sentence or two a line, with the verdict first. `t` looks up the `verify` messages. */
export function describeReport(report: Report, t: Translate): string[] {
  const details = report.verdict === "sound" ? describeFindings(report, t) : describeProblems(report, t);
  return [t(`verdict.${report.verdict}`), ...details];
}

function describeProblems({ problems }: Report, t: Translate): string[] {
  const lines = problems
    .slice(0, MOST_LISTED)
    .map(({ code, entry }) => t(`problems.${code}`, { entry: String(entry) }));
  const unlisted = problems.length - lines.length;
  return unlisted > 0 ? [...lines, t("summary.moreProblems", { count: unlisted })] : lines;
}

function describeFindings({ counts, rolls, firstKeys, keyChanges, serverSupplied }: Report, t: Translate): string[] {
  const verifiedRolls = [...rolls.values()].filter(({ status }) => status === "verified").length;
  const lines = [t("summary.verified", { count: counts.verified, rolls: verifiedRolls })];
  for (const status of ["sealed", "notCheckable", "unproved"] as const) {
    if (counts[status] > 0) lines.push(t(`summary.${status}`, { count: counts[status] }));
  }
  if (serverSupplied.length > 0) {
    const listed = serverSupplied.slice(0, MOST_LISTED).map(({ entry }) => entry);
    const entries = listed.join(", ") + (serverSupplied.length > listed.length ? "…" : "");
    lines.push(t("summary.serverSupplied", { count: serverSupplied.length, entries }));
  }
  if (firstKeys) lines.push(t("summary.firstKeys", { ...firstKeys }));
  for (const { entry, from, to } of keyChanges) {
    lines.push(t("summary.keyChange", { entry: String(entry), oldVrf: from.vrf, oldSigning: from.signing, ...to }));
  }
  return lines;
}
