import type { ReactNode } from "react";
import { personName } from "@/lib/former-member";
import type { AmendmentView, RollStanding } from "@/lib/server/rolls/views";
import { signed } from "@/lib/text";
import type { T } from "@/messages/translate";
import { outcomeInWords } from "./result-words";

/** What an amendment changed, as "from → to" for each thing that differs. */
export function describeAmendment({ before, after }: AmendmentView, t: T): string {
  const change = (label: string, read: (standing: RollStanding) => string): string[] =>
    read(before) === read(after) ? [] : [`${label} ${read(before)} → ${read(after)}`];
  const outcomes = ({ results }: RollStanding): string =>
    results.map((result) => outcomeInWords(result, t) ?? "—").join(", ");
  const changes = [
    ...(before.void === after.void ? [] : [after.void ? t("rolls.voided") : t("rolls.restored")]),
    ...change(t("rolls.difficulty"), ({ difficulty }) => String(difficulty ?? "—")),
    ...change(t("rolls.adjustment"), ({ adjustment }) => signed(adjustment)),
    ...(before.void || after.void ? [] : change(t("rolls.outcome"), outcomes)),
  ];
  return changes.join(" · ") || t("rolls.secretChange");
}

export function Amendment({ amendment, t }: { amendment: AmendmentView; t: T }): ReactNode {
  const gmName = personName(amendment.gmName, t);
  return (
    <p className="amendment">
      <b>{describeAmendment(amendment, t)}</b>
      <br />
      {amendment.reason ? `${gmName}: ${amendment.reason}` : gmName}
    </p>
  );
}
